KIND = "stdin"
CASES = [
    "-\n",
    "#\n",
    "..\n",
    "#####\n",
    "--#--\n",
    "......##\n",
    "#-.#-.\n",
    "=====-----\n",
    "##......--#######..=\n",
    ".=.=.=.=\n",
    "--------=\n",
    "=##=.....=##=\n",
]


def fresh(rng):
    inputs = [c * n + "\n" for c in "#-.=" for n in range(1, 21)]
    while len(inputs) < 2000:
        longest = rng.choice([2, 5, 12])
        text = "".join(rng.choice("#-.=") * rng.randint(1, longest) for _ in range(20))
        inputs.append(text[: rng.randint(1, 20)] + "\n")
    return inputs
