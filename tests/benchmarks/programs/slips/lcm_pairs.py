KIND = "stdin"
CASES = [
    "8 6\n",
    "1 1\n",
    "12 18\n7 13\n",
    "100000 20000\n",
    "50 100000\n9 27\n",
    "21 14\n100 75\n36 48\n",
    "1024 768\n",
    "17 1\n1 29\n360 840\n45 54\n",
    "30000 50000\n",
    "999 111\n2500 4000\n",
    "65536 4096\n",
]


def fresh(rng):
    def pair():
        top = rng.choice([20, 1000, 100000, 100000])
        a = rng.randint(1, top)
        return a, rng.choice([a, max(a - 1, 1), 100000] + [rng.randint(1, top)] * 5)

    return ["".join("%d %d\n" % pair() for _ in range(rng.randint(1, 4))) for _ in range(2000)]
