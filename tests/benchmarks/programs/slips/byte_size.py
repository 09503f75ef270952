KIND = "args"
CASES = [
    ["0"],
    ["1"],
    ["512"],
    ["890"],
    ["1536"],
    ["2048"],
    ["10000"],
    ["65536"],
    ["734003"],
    ["1572864"],
    ["3145728"],
    ["5000000"],
]


def fresh(rng):
    sizes = {0, 5000000}
    sizes.update(range(950, 1100))
    for edge in (10240, 102400, 999999, 1024000, 1048525, 1048576, 2097152):
        sizes.update(range(edge - 20, edge + 21))
    while len(sizes) < 2400:
        sizes.add(rng.randint(0, rng.choice([5000, 1100000, 5000000])))
    return [[str(size)] for size in sorted(sizes)]
