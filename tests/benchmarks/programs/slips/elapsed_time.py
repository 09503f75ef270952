KIND = "batch"
CASES = [
    "0",
    "7",
    "45",
    "90",
    "135",
    "725",
    "1800",
    "2986",
    "4530",
    "5025",
    "9296",
    "15000",
]


def fresh(rng):
    return [str(n) for n in range(15001)]
