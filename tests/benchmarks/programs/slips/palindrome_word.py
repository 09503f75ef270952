KIND = "batch"
CASES = [
    "a",
    "no",
    "noon",
    "level",
    "racecar",
    "rotator",
    "deed",
    "cat",
    "lemon",
    "random",
    "elevator",
    "redder",
    "contender",
    "mom",
]


def fresh(rng):
    letters = sorted(set("".join(CASES)))
    words = []
    for i in range(2400):
        word = [rng.choice(letters) for _ in range(rng.randint(1, 9))]
        if i % 4:
            for j in range(len(word) // 2):
                word[-1 - j] = word[j]
        if i % 4 > 1:
            word[rng.randrange(len(word))] = rng.choice(letters)
        words.append("".join(word))
    return words
