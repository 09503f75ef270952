KIND = "batch"
CASES = [
    "2",
    "6",
    "7",
    "12",
    "15",
    "28",
    "40",
    "97",
    "360",
    "496",
    "945",
    "1234",
    "9000",
]


def fresh(rng):
    return [str(n) for n in range(2, 9001)]
