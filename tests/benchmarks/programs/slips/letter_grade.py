KIND = "stdin"
CASES = [
    "0\n",
    "23\n",
    "45\n",
    "55\n",
    "61\n",
    "72\n",
    "77\n",
    "84\n",
    "88\n",
    "95\n",
    "100\n",
]


def fresh(rng):
    return [f"{n}\n" for n in range(101)]
