KIND = "stdin"
CASES = [
    "...\n...\n...\n",
    "XXX\nOO.\n...\n",
    "X.X\nOOO\n.X.\n",
    "XO.\nOX.\n..X\n",
    "OXX\nO.X\nO..\n",
    "XOX\nXOO\nOXX\n",
    ".XO\n.XO\n.X.\n",
    "X.O\nXO.\nO.X\n",
    "OX.\nXO.\nX.O\n",
    "X..\n.O.\n...\n",
    "OOX\nXXO\nXOO\n",
]


def fresh(rng):
    rows = [a + b + c + "\n" for a in ".OX" for b in ".OX" for c in ".OX"]
    return [top + middle + bottom for top in rows for middle in rows for bottom in rows]
