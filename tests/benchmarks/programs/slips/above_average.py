KIND = "stdin"
CASES = [
    "2\n0 100\n",
    "2\n100 0\n",
    "3\n40 55 92\n",
    "5\n50 50 70 80 100\n",
    "4\n12 98 45 67\n",
    "7\n100 95 90 80 70 60 50\n",
    "3\n70 90 81\n",
    "6\n33 8 71 64 20 5\n",
    "8\n61 74 88 39 95 52 47 80\n",
    "10\n5 15 25 35 45 55 65 75 85 96\n",
    "4\n0 0 0 37\n",
]


def fresh(rng):
    inputs = []
    for _ in range(2000):
        n = rng.randint(2, 10)
        spread = rng.choice([0, 2, 4, 100, 100])
        low = rng.randint(0, 100 - spread)
        scores = [rng.randint(low, low + spread) for _ in range(n)]
        inputs.append(f"{n}\n{' '.join(map(str, scores))}\n")
    return inputs
