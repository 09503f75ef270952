KIND = "stdin"
CASES = [
    "1 1\n.\n",
    "1 1\n*\n",
    "2 2\n*.\n..\n",
    "3 3\n...\n.*.\n...\n",
    "4 4\n*...\n....\n.*..\n....\n",
    "3 5\n**...\n.....\n.*...\n",
    "1 5\n.*.*.\n",
    "2 3\n...\n...\n",
    "5 5\n.....\n.*...\n...*.\n.*...\n.....\n",
    "3 4\n.*..\n..*.\n....\n",
    "2 4\n.**.\n....\n",
]


def fresh(rng):
    inputs = []
    for _ in range(2000):
        height, width = rng.randint(1, 5), rng.randint(1, 5)
        density = rng.choice([0.1, 0.3, 0.5, 0.85])
        rows = ["".join(rng.choices("*.", [density, 1 - density], k=width)) for _ in range(height)]
        inputs.append(f"{height} {width}\n" + "\n".join(rows) + "\n")
    return inputs
