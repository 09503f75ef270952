"""How short the formulas of golf find are, against the recorded lengths of pysearch."""

import json
import sys

from .common import GOLF, ROOT, call

Tables = dict[str, int | None]
"""Each table, and the length that pysearch reached in 30 s, if it found a formula."""

TUNED: Tables = {
    "w=0 a=-1 s=0 d=1": 8,
    "A=84 T=65 C=71 G=67": 11,
    "T=10 J=11 Q=12 K=13 A=14": 11,
    "1=31 2=28 3=31 4=30 5=31 6=30 7=31 8=31 9=30 10=31 11=30 12=31": 14,
}
FRESH: Tables = {
    "h=-1 j=16 k=-16 l=1": 15,
    "N=0 E=1 S=2 W=3": 6,
    "P=1 N=3 B=3 R=5 Q=9": 10,
    "C=0 D=2 E=4 F=5 G=7 A=9 B=11": 8,
    "0=6 1=2 2=5 3=5 4=4 5=5 6=6 7=3 8=7 9=6": 18,
    "0=1 1=0 2=0 3=0 4=1 5=0 6=1 7=0 8=2 9=1": 12,
    "40=41 91=93 123=125 60=62": 8,
    "I=0 V=1 X=2 L=3 C=4 D=5 M=6": 15,
    "60=-1 62=1 94=-9 118=9": 11,
    "4=4 6=8 8=6 12=20 20=12": 13,
    "65=26 78=23 112=20 121=29": 9,
    "36=0 64=2 92=1 100=5 116=7": 8,
    "34=1 46=3 64=2 81=1 102=3 106=1": 8,
    "33=0 42=0 49=0 50=1 59=1 89=0 112=2": 6,
    "35=1 56=1 58=0 59=0 71=1 82=0 113=1 119=1 121=0": 5,
    "41=5 72=4 76=7 109=5 119=2 123=7": None,
}


def measure(table: str, recorded: int | None, budget: str) -> int:
    report = json.loads(call([*GOLF, "find", *table.split(), "--budget", budget, "--json"], ROOT))
    best = report["expressions"][0]
    print(f"{recorded or 'none':>8}{best['bytes']:>6}  {best['text']:<18}  {table}", flush=True)
    return int(best["bytes"])


def main() -> None:
    """The one argument is the budget in seconds (default: 10)."""
    (budget,) = sys.argv[1:] or ["10"]
    print(f"{'pysearch':>8}{'find':>6}  {'formula':<18}  table")
    for group, tables in (("tuned", TUNED), ("fresh", FRESH)):
        lengths = [(known, measure(table, known, budget)) for table, known in tables.items()]
        both = [(known, found) for known, found in lengths if known]
        theirs, ours = map(sum, zip(*both, strict=True))
        print(f"{theirs:>8}{ours:>6}  in all, on the {len(both)} {group} tables that both solve")


if __name__ == "__main__":
    main()
