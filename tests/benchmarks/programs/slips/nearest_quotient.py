KIND = "function"
CASES = [
    "10, 3",
    "20, 3",
    "0, 5",
    "200, 7",
    "-200, 40",
    "17, 1",
    "99, 10",
    "-14, 5",
    "-31, 6",
    "45, 9",
    "123, 40",
    "68, 25",
]


def fresh(rng):
    return [f"{dividend}, {divisor}" for dividend in range(-200, 201) for divisor in range(1, 41)]
