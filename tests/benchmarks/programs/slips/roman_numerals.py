KIND = "batch"
CASES = [
    "1",
    "3",
    "4",
    "9",
    "14",
    "27",
    "58",
    "166",
    "621",
    "1066",
    "1987",
    "2024",
    "3999",
]


def fresh(rng):
    return [str(n) for n in range(1, 4000)]
