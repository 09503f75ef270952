KIND = "args"
CASES = [
    ["7"],
    ["0"],
    ["99"],
    ["1", "2", "3"],
    ["10", "20"],
    ["5", "1", "9"],
    ["2", "4", "6", "8"],
    ["0", "15", "30", "45", "99"],
    ["12", "3", "40", "27", "8"],
    ["1", "3", "5", "7", "11", "13", "17"],
    ["60", "50", "40", "30", "20", "10"],
    ["99", "0", "64"],
]


def fresh(rng):
    inputs = []
    for i in range(2000):
        top = rng.choice([3, 99, 99])
        values = [rng.randint(0, top) for _ in range(rng.randint(1, 7))]
        if i % 5 == 0:
            values.sort(reverse=i % 2 == 0)
        inputs.append([str(v) for v in values])
    return inputs
