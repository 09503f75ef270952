KIND = "stdin"
CASES = [
    "00:00 00:10\n",
    "08:30 09:10\n",
    "12:05 14:40\n",
    "09:15 17:00\n",
    "23:59 01:20\n",
    "06:45 23:59\n",
    "10:10 10:18\n",
    "22:00 06:30\n",
    "13:27 13:55\n",
    "07:50 11:05\n",
    "18:20 21:45\n",
    "16:40 12:05\n",
]


def fresh(rng):
    inputs = []
    for i in range(2400):
        start = rng.randrange(1440)
        edge = rng.choice([0, 15, 60 * rng.randint(1, 10)]) + rng.randint(-2, 2)
        end = (start + (edge if i % 2 else rng.randrange(1440))) % 1440
        inputs.append(f"{start // 60:02}:{start % 60:02} {end // 60:02}:{end % 60:02}\n")
    return inputs
