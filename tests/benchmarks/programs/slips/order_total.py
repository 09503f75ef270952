KIND = "function"
CASES = [
    "1, 1",
    "250, 4",
    "1999, 10",
    "500, 24",
    "100000, 3",
    "75, 60",
    "12, 50000",
    "3400, 150",
    "89999, 20",
    "5, 1000",
    "640, 7",
    "120, 8500",
]


def fresh(rng):
    inputs = ["100000, 50000", "1, 50000", "100000, 1", "1, 1"]
    while len(inputs) < 2400:
        price = rng.randint(1, rng.choice([50, 100000, 100000]))
        low, high = rng.choice([(1, 25), (95, 105), (1, 200), (1, 50000)])
        inputs.append(f"{price}, {rng.randint(low, high)}")
    return inputs
