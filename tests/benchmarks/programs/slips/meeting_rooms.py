KIND = "stdin"
CASES = [
    "1\n0 30\n0\n",
    "2\n0 10\n20 5\n0\n",
    "2\n5 20\n15 20\n0\n",
    "3\n0 30\n5 4\n15 7\n0\n",
    "1\n90 1\n2\n10 15\n40 15\n0\n",
    "4\n10 25\n12 25\n14 25\n70 8\n0\n",
    "5\n1 6\n9 12\n18 10\n44 30\n60 3\n0\n",
    "2\n30 9\n33 2\n1\n7 7\n3\n20 11\n50 11\n80 11\n0\n",
    "3\n62 14\n8 21\n66 5\n0\n",
    "2\n75 20\n90 30\n2\n3 1\n6 1\n0\n",
]


def fresh(rng):
    inputs = []
    for _ in range(2000):
        text = ""
        for _ in range(rng.randint(1, 3)):
            n, step = rng.randint(1, 5), rng.choice([1, 1, 10, 15])
            text += f"{n}\n"
            for _ in range(n):
                text += f"{rng.randrange(0, 91, step)} {rng.randrange(step, 31, step)}\n"
        inputs.append(text + "0\n")
    return inputs
