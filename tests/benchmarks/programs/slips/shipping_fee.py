KIND = "stdin"
CASES = [
    "0\n",
    "120\n",
    "999\n",
    "1800\n",
    "2350\n",
    "3000\n",
    "4780\n",
    "7500\n",
    "9600\n",
    "10500\n",
    "14999\n",
    "20000\n",
]


def fresh(rng):
    totals = {min(max(edge + d, 0), 20000) for edge in range(0, 20001, 500) for d in range(-3, 4)}
    totals.update(range(2350, 3001), range(9600, 10501))
    while len(totals) < 3000:
        totals.add(rng.randint(0, 20000))
    return [f"{t}\n" for t in sorted(totals)]
