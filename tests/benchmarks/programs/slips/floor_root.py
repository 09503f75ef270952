KIND = "function"
CASES = [
    "0",
    "2",
    "8",
    "10",
    "27",
    "50",
    "150",
    "1000",
    "4921",
    "76543",
    "250001",
    "500000",
]


def fresh(rng):
    numbers = {0, 500000}
    for root in range(1, 708):
        numbers.update([root * root - 1, root * root, root * root + 1])
    while len(numbers) < 2800:
        numbers.add(rng.randint(0, 500000))
    return [str(n) for n in sorted(numbers)]
