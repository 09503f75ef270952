KIND = "function"
CASES = [
    "[5]",
    "[1, 2]",
    "[99, 40]",
    "[0, 7, 3]",
    "[10, 30, 20, 40]",
    "[8, 6, 4, 2, 0]",
    "[15, 99, 62, 7]",
    "[3, 3, 9, 5]",
    "[21, 34, 55, 89, 13, 8]",
    "[70, 12, 45, 66, 91, 28, 53]",
    "[44, 0, 18]",
]


def fresh(rng):
    inputs = []
    for i in range(2000):
        top = rng.choice([1, 4, 99, 99])
        scores = [rng.randint(0, top) for _ in range(rng.randint(1, 7))]
        if i % 4 == 0:
            scores[rng.randrange(len(scores))] = max(scores)
        inputs.append(str(scores))
    return inputs
