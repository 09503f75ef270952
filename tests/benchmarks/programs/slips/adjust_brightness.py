KIND = "function"
CASES = [
    "0, 10",
    "100, 25",
    "128, -30",
    "255, 30",
    "250, 20",
    "5, -20",
    "0, -30",
    "200, 0",
    "64, -7",
    "230, 12",
    "255, -19",
    "37, 8",
]


def fresh(rng):
    return [f"{level}, {change}" for level in range(256) for change in range(-30, 31)]
