KIND = "function"
CASES = [
    "0, 0",
    "1, -2",
    "-3, 3",
    "6, 4",
    "-8, -7",
    "0, 11",
    "15, 9",
    "-18, 12",
    "7, -21",
    "30, 30",
    "-30, 5",
    "14, -30",
]


def fresh(rng):
    return [f"{x}, {y}" for x in range(-30, 31) for y in range(-30, 31)]
