import datetime

KIND = "stdin"
CASES = [
    "1890-01-01\n",
    "1969-07-20\n",
    "1999-12-31\n",
    "2024-02-28\n",
    "2024-02-29\n",
    "2023-02-28\n",
    "2010-04-30\n",
    "1985-10-26\n",
    "2015-01-31\n",
    "2047-06-15\n",
    "1944-08-30\n",
    "2110-03-09\n",
]


def fresh(rng):
    first, last = datetime.date(1890, 1, 1), datetime.date(2110, 3, 9)
    days = {first, last}
    for year in range(1890, 2110):
        days.update([datetime.date(year, 2, 28), datetime.date(year, 3, 1) - datetime.timedelta(1)])
    for year in (1899, 1900, 1999, 2000, 2023, 2024, 2099, 2100):
        for month in range(1, 13):
            days.update(datetime.date(year, month, 1) - datetime.timedelta(n) for n in range(4))
    while len(days) < 2400:
        days.add(first + datetime.timedelta(rng.randint(0, (last - first).days)))
    return [f"{day.isoformat()}\n" for day in sorted(days)]
