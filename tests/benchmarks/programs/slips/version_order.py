KIND = "args"
CASES = [
    ["1.0.0", "2.0.0"],
    ["0.9.4", "0.3.7"],
    ["1.2.3", "1.2.3"],
    ["12.0.1", "11.8.6"],
    ["3.20.5", "4.1.0"],
    ["2.5.30", "2.6.0"],
    ["7.4.2", "5.20.30"],
    ["10.1.1", "12.0.0"],
    ["6.3.9", "6.1.9"],
    ["0.0.0", "0.1.0"],
    ["8.15.2", "8.12.14"],
]


def fresh(rng):
    tops = (12, 20, 30)
    inputs = []
    for _ in range(2400):
        left = [rng.randint(0, top) for top in tops]
        shared = rng.choice([0, 0, 1, 1, 2, 2, 3])
        right = left[:shared] + [rng.randint(0, top) for top in tops[shared:]]
        inputs.append([".".join(map(str, version)) for version in (left, right)])
    return inputs
