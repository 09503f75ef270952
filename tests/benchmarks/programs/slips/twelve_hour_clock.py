KIND = "stdin"
CASES = [
    "00:00\n",
    "01:05\n",
    "06:30\n",
    "08:47\n",
    "09:15\n",
    "10:20\n",
    "13:00\n",
    "15:45\n",
    "18:08\n",
    "21:36\n",
    "23:59\n",
]


def fresh(rng):
    return [f"{h:02}:{m:02}\n" for h in range(24) for m in range(60)]
