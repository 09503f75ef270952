KIND = "stdin"
CASES = [
    "3\n1000 342 0\n0\n",
    "4\n120 450 780 300\n0\n",
    "5\n2 2 9 11 932\n3\n15 60 45\n0\n",
    "8\n353 242 402 274 283 132 402 523\n0\n",
    "3\n0 500 1000\n4\n10 20 30 40\n5\n640 720 810 590 905\n0\n",
    "6\n88 17 460 95 230 71\n0\n",
    "4\n700 650 820 910\n3\n5 7 6\n0\n",
    "3\n30 10 20\n3\n400 100 900\n4\n1 8 3 6\n5\n75 50 25 100 125\n0\n",
    "7\n14 980 333 608 47 219 766\n0\n",
    "5\n300 1000 0 200 400\n6\n51 62 73 84 95 106\n0\n",
]


def fresh(rng):
    inputs = []
    for _ in range(2000):
        text = ""
        for _ in range(rng.randint(1, 4)):
            n = rng.randint(3, 8)
            low, high = rng.choice([(0, 1000)] * 3 + [(0, 1), (998, 1000), (1000, 1000), (0, 0)])
            marks = [rng.randint(low, high) for _ in range(n)]
            text += f"{n}\n{' '.join(map(str, marks))}\n"
        inputs.append(text + "0\n")
    return inputs
