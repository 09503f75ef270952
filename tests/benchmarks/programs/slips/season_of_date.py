KIND = "batch"
CASES = [
    "1/1",
    "2/14",
    "3/8",
    "3/29",
    "5/5",
    "6/10",
    "7/4",
    "8/16",
    "9/30",
    "10/31",
    "11/27",
    "12/6",
    "12/31",
]


def fresh(rng):
    lengths = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    return [f"{month}/{day}" for month, n in enumerate(lengths, 1) for day in range(1, n + 1)]
