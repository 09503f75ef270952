KIND = "function"
CASES = [
    '""',
    '"a"',
    '"hello"',
    '"hello there"',
    '"one, two, three"',
    '"the end."',
    '"we are on the road"',
    '"so it is."',
    '"red and white"',
    '"wait, what"',
    '"no news is old news."',
    '"a tall tree"',
]


def fresh(rng):
    letters = sorted(set("".join(CASES)) - set('" ,.'))
    inputs = ['""']
    while len(inputs) < 2000:
        gaps = rng.choice([0.1, 0.3, 0.7])
        length = rng.randint(1, 20)
        pools = rng.choices(["  ,.", letters], [gaps, 1 - gaps], k=length)
        text = "".join(rng.choice(pool) for pool in pools)
        inputs.append(f'"{text}"')
    return inputs
