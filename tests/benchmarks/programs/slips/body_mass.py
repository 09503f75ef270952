KIND = "stdin"
CASES = [
    "40 160\n",
    "45 140\n",
    "70 175\n",
    "85 178\n",
    "130 185\n",
    "55 180\n",
    "62 165\n",
    "95 200\n",
    "110 170\n",
    "78 168\n",
    "68 200\n",
    "90 155\n",
]


def fresh(rng):
    return [f"{kg} {cm}\n" for kg in range(40, 131) for cm in range(140, 201)]
