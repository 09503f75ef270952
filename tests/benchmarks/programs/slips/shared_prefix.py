KIND = "function"
CASES = [
    '"", "tea"',
    '"tea", ""',
    '"star", "stone"',
    '"train", "trail"',
    '"rose", "lion"',
    '"install", "instant"',
    '"line", "linear"',
    '"relation", "relative"',
    '"a", "to"',
    '"vase", "vast"',
    '"listen", "list"',
]


def fresh(rng):
    letters = "aeilnorstv"

    def word(longest):
        return "".join(rng.choice(letters) for _ in range(rng.randint(0, longest)))

    inputs = ['"", ""']
    while len(inputs) < 2000:
        stem = word(8)
        room = rng.choice([0, 8 - len(stem), 8 - len(stem)])
        a, b = stem + word(room), stem + word(room)
        if b and rng.random() < 0.3:
            i = rng.randrange(len(b))
            b = b[:i] + rng.choice(letters) + b[i + 1 :]
        inputs.append(f'"{a}", "{b}"')
    return inputs
