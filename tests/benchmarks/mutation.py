"""Changes one token at a time in each plain solution, and lists the mutants that still pass."""

import re
import sys
from collections.abc import Iterator

from .common import ROOT, rows, workspace, write

# The plain solutions are written so that this is enough to split them.
TOKEN = re.compile(
    r"""#.*|"(?:\\.|[^"])*"(?=[,})])|'(?:\\.|[^'])'|\w+|[<>=!+]=|&&|\|\||\+\+|--|\S"""
)
KIN = ["< <= > !=", "> >= < !=", "<= < ==", ">= > ==", "== != >= <=", "!= == < >", "&& ||", "|| &&"]
KIN += ["+ -", "- +", "* +", "/ %", "% /", "++ --", "-- ++", "+= ="]
KIN += ["x y ax", "y x ay", "ax x ay", "ay y ax", "row col", "col row", "side 0 1", "value shape"]
SWAPS = {words.split()[0]: words.split()[1:] for words in KIN}


def replacements(token: str) -> list[str]:
    if token.isdigit():
        return [str(int(token) + step) for step in (-1, 1) if int(token) + step >= 0]
    if len(token) == len("'c'") and token[0] == "'":
        return [str(ord(token[1]) + step) for step in (-1, 1)]
    return SWAPS.get(token, [])


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant, and its changed line with the change in brackets."""
    for token in TOKEN.finditer(source):
        before, after = source[: token.start()], source[token.end() :]
        for new in replacements(token[0]):
            line = before.rpartition("\n")[2] + f"«{token[0]} to {new}»" + after.partition("\n")[0]
            yield before + new + after, line.strip()


def main() -> None:
    for puzzle in sys.argv[1:] or ("cards", "scale", "nethack"):
        with workspace() as home:
            changes = {}
            plain = (ROOT / f"tests/data/plain/{puzzle}.cpp").read_text()
            for number, (source, change) in enumerate(mutants(plain)):
                write(home / f"golfed/{puzzle}/m{number}.cpp", source)
                changes[f"m{number}"] = change
            judged = rows(home, "check", *(f"{puzzle}/{name}" for name in changes))
        built = [row for row in judged if row["verdict"] != "compile-error"]
        survivors = [changes[row["variant"]] for row in built if row["verdict"] == "pass"]
        print(f"{puzzle}: {len(survivors)} of {len(built)} mutants that compile still pass")
        print(*(f"    {change}" for change in survivors), sep="\n", flush=True)


if __name__ == "__main__":
    main()
