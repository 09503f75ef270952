KIND = "stdin"
CASES = [
    "1\n",
    "2\n",
    "3\n",
    "4\n",
    "17\n",
    "49\n",
    "91\n",
    "97\n",
    "100\n",
    "561\n",
    "828\n",
    "1009\n",
    "7919\n",
    "9973\n",
    "10000\n",
]


def fresh(rng):
    return [f"{n}\n" for n in range(1, 10001)]
