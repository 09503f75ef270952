KIND = "stdin"
CASES = [
    "1 1 1\n",
    "3 4 5\n",
    "5 5 8\n",
    "2 3 9\n",
    "7 10 10\n",
    "20 20 20\n",
    "6 8 11\n",
    "1 2 20\n",
    "13 12 5\n",
    "9 9 4\n",
    "18 4 6\n",
    "14 17 19\n",
]


def fresh(rng):
    sides = range(1, 21)
    return [f"{a} {b} {c}\n" for a in sides for b in sides for c in sides]
