KIND = "stdin"
CASES = [
    "0.0\n",
    "1.5\n",
    "3.2\n",
    "7.8\n",
    "8.4\n",
    "12.5\n",
    "19.9\n",
    "25.3\n",
    "47.6\n",
    "63.1\n",
    "88.8\n",
    "99.9\n",
]


def fresh(rng):
    return [f"{n // 10}.{n % 10}\n" for n in range(1000)]
