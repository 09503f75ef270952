KIND = "function"
CASES = [
    "[20]",
    "[1, 2, 3]",
    "[-20, 5]",
    "[4, -1, 2, 1]",
    "[3, -8, 6, 7, -2]",
    "[-5, 9, -3, 12, -15, 4]",
    "[20, -20, 7]",
    "[2, -6, 11, -4, 5, -9, 1, 8]",
    "[10, 10, -3]",
    "[-7, -2, 14]",
    "[6, -13, 2, 3, -1, 18, -10]",
]


def fresh(rng):
    inputs = []
    for _ in range(2400):
        low, high = rng.choice([(-20, 20), (-20, 20), (-20, -1), (-2, 2), (-3, 0), (15, 20)])
        inputs.append(str([rng.randint(low, high) for _ in range(rng.randint(1, 8))]))
    return inputs
