KIND = "stdin"
CASES = [
    "2\n0 500\n",
    "2\n500 0\n",
    "3\n10 21 10\n",
    "3\n120 90 75\n",
    "4\n15 15 15 60\n",
    "5\n200 310 150 420 80\n",
    "2\n48 52\n",
    "6\n5 9 14 3 11 7\n",
    "4\n333 20 41 97\n",
    "3\n250 260 270\n",
    "6\n0 12 480 66 35 101\n",
    "5\n70 64 58 33 2\n",
]


def fresh(rng):
    inputs = []
    for i in range(2400):
        n = rng.randint(2, 6)
        top = rng.choice([1, 4, 90, 500, 500])
        votes = [rng.randint(0, top) for _ in range(n)]
        if i % 4 == 0:
            votes[0] = max(0, min(500, sum(votes[1:]) + rng.randint(-1, 1)))
        elif i % 4 == 1:
            votes[0] = max(votes[1:])
        rng.shuffle(votes)
        inputs.append(f"{n}\n{' '.join(map(str, votes))}\n")
    return inputs
