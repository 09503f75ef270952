import itertools

KIND = "function"
CASES = [
    '""',
    '"()"',
    '"[]"',
    '"("',
    '"]"',
    '"(())"',
    '"([])"',
    '"()[]"',
    '"(]"',
    '"(()"',
    '"[()]()"',
    '"([()[]])[]"',
    '"[[("',
    '"())"',
]


def fresh(rng):
    def nested(pairs):
        if pairs == 0:
            return ""
        inside = rng.randrange(pairs)
        left, right = rng.choice(["()", "[]"])
        return left + nested(inside) + right + nested(pairs - 1 - inside)

    texts = ["".join(t) for n in range(6) for t in itertools.product("()[]", repeat=n)]
    texts += [c * n for c in "()[]" for n in range(6, 11)]
    while len(texts) < 2800:
        text = list(nested(rng.randint(3, 5)))
        i, j = rng.sample(range(len(text)), 2)
        change = rng.randrange(5)
        if change == 0:
            text[i], text[j] = text[j], text[i]
        elif change == 1:
            text[i] = rng.choice("()[]")
        elif change == 2:
            del text[i]
        texts.append("".join(text))
    return [f'"{text}"' for text in texts]
