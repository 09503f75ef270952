KIND = "stdin"
CASES = [
    "1.00 10\n",
    "12.40 15\n",
    "25.00 20\n",
    "48.75 18\n",
    "9.99 5\n",
    "63.20 25\n",
    "150.00 12\n",
    "7.36 15\n",
    "84.12 10\n",
    "33.33 30\n",
    "199.99 20\n",
    "105.60 8\n",
]


def fresh(rng):
    inputs = []
    while len(inputs) < 2400:
        bill, percent = rng.randint(100, 19999), rng.randint(5, 30)
        if len(inputs) % 2 or 48 <= bill * percent % 100 <= 52:
            inputs.append(f"{bill // 100}.{bill % 100:02} {percent}\n")
    return inputs
