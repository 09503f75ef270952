KIND = "function"
CASES = [
    "[0]",
    "[50]",
    "[1, 2, 3]",
    "[3, 2, 1]",
    "[0, 10, 20, 50]",
    "[5, 1, 8, 9]",
    "[2, 7, 4, 11, 30]",
    "[4, 9, 16, 25, 36, 49]",
    "[50, 0]",
    "[1, 3, 5, 8, 13, 21, 34, 47]",
    "[12, 40, 6, 28, 33, 45, 48]",
    "[17, 23]",
]


def fresh(rng):
    inputs = []
    for i in range(2400):
        top = rng.choice([3, 50, 50])
        items = [rng.randint(0, top) for _ in range(rng.randint(1, 8))]
        if i % 4:
            items.sort()
        if i % 4 > 1:
            items[rng.randrange(len(items))] = rng.randint(0, top)
        inputs.append(str(items))
    return inputs
