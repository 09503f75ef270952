"""The command line: its grammar and its help."""

import argparse
import io
import os
import re
import sys
from typing import NoReturn

from . import __version__
from .system.errors import Problem, suggestion
from .workspace import DEFAULT_SEED
from .workspace.site_rules import SITES

_TARGETS = "PUZZLE, PUZZLE/VARIANT or a variant's path"

# Each command's summary and example.
_COMMANDS = {
    "check": ("build and judge variants on every case", "scale/formula --case tie"),
    "score": ("rank the variants by their byte counts", "nethack --explain"),
    "play": ("run a variant in the terminal", "scale/arguments -- 'CODE GOLF' challenges"),
    "init": ("make a workspace that holds the shipped puzzles", "my-golf"),
    "new": ("start a puzzle, or add cases to one", "fizzbuzz --cases ~/samples"),
    "watch": ("check and count on every save", "cards/nibbles"),
    "history": (
        "list the passing versions kept, or print or compare one",
        "cards/nibbles --show 1",
    ),
    "export": ("print an answer to post", "cards/nibbles --raw > answer.cpp"),
    "fmt": ("unfold a variant for editing, and keep its count", "cards/nibbles"),
    "open": ("write the answer in a link as a variant", "'https://tio.run/##…' --as cards/theirs"),
    "matrix": ("judge under many compilers and flags", "cards --cxx g++-12 clang++"),
    "shrink": ("search for a shorter passing variant", "cards/portable --budget 120 --as tiny"),
    "find": ("search for the shortest formula that gives a table", "w=0 a=-1 s=0 d=1"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message}; see '{self.prog} --help'")


def _whole(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def _version(text: str) -> str:
    return text if text == "best" else str(_whole(text))


def _seconds(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and float(text) > 0):
        raise argparse.ArgumentTypeError(f"'{text}' is not a number of seconds above 0")
    return float(text)


def _port(text: str) -> tuple[int]:
    if not (text.isdecimal() and float(text) < 1 << 16):
        raise argparse.ArgumentTypeError(f"'{text}' is no port; a PUZZLE goes before --listen")
    return (int(text),)


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
    top = _Parser(
        prog="golf",
        description="A workbench for C and C++ code golf.",
        epilog="Exit status: 0 all passed, 1 a variant failed, 2 the request, the workspace or"
        " the harness is at fault. CXX and CC name the compilers.",
    )
    top.add_argument("--version", action="version", version=f"golf {__version__}")
    group = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    sub = {
        name: group.add_parser(
            name,
            help=summary,
            description=f"{summary.capitalize()}.",
            epilog=f"example:\n  golf {name} {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        for name, (summary, example) in _COMMANDS.items()
    }
    for name in ("check", "score", "matrix"):
        add = sub[name].add_argument
        add("targets", nargs="*", metavar="TARGET", help=f"{_TARGETS} (default: all)")
        add("--json", action="store_true", help="print one JSON object")
        add("--seed", type=int, default=DEFAULT_SEED, metavar="N", help="for the generated cases")
    for name in ("check", "score", "matrix", "shrink", "find"):
        jobs = len(os.sched_getaffinity(0))
        sub[name].add_argument("--jobs", type=_whole, default=jobs, metavar="N", help="at once")
    sub["play"].add_argument("target", metavar="TARGET", help=f"{_TARGETS}; or any C or C++ file")
    sub["watch"].add_argument("target", metavar="TARGET", help=_TARGETS)
    sub["watch"].add_argument("--shrink", action="store_true", help="search between saves")
    for name in ("history", "export", "fmt"):
        sub[name].add_argument("target", metavar="PUZZLE/VARIANT")
    sub["check"].add_argument("--case", default="", metavar="NAME", help="judge this case alone")
    sub["score"].add_argument("--explain", action="store_true", help="mark the free bytes")
    sub["play"].add_argument("--case", metavar="NAME", help="take the input from this case")
    sub["play"].usage = "golf play [-h] TARGET [--case NAME] [-- ARG ...]"
    sub["init"].add_argument("folder", metavar="DIR")
    sub["new"].add_argument(
        "puzzle", nargs="?", metavar="PUZZLE", help="a problem from the browser brings its own name"
    )
    add = sub["new"].add_mutually_exclusive_group().add_argument
    add(
        "--cases",
        metavar="SOURCE",
        help="a file (or -) of pasted cases, a draft, a folder of samples, or a problem's JSON",
    )
    add(
        "--listen",
        nargs="?",
        type=_port,
        const=(),
        metavar="PORT",
        help="wait for one problem from the Competitive Companion extension",
    )
    add(
        "--fetch",
        nargs="?",
        const="https://code.golf",
        metavar="URL",
        help="ask code.golf, or the server at URL, for this hole's runs and records",
    )
    add("--inputs", metavar="FILE", help="one input on each line (or -); the reference answers")
    add("--output", metavar="FILE", help="the right output (or -) of a puzzle with no input")
    sub["new"].add_argument("--site", choices=list(SITES), help="judge by this site's rules")
    sub["new"].add_argument("--lang", choices=["c", "c++"], help="of the starter (default: c++)")
    sub["init"].add_argument("--empty", action="store_true", help="without the shipped puzzles")
    sub["open"].add_argument(
        "link",
        metavar="LINK",
        help="of ATO or TIO (- reads it from the input), or a code.golf export",
    )
    sub["open"].add_argument("--as", dest="name", metavar="PUZZLE/VARIANT", help="for a link")
    add = sub["history"].add_mutually_exclusive_group().add_argument
    add("--show", type=_version, metavar="N", help="print version N, or with 'best' the shortest")
    add("--diff", type=_version, metavar="N", help="show what has changed since that version")
    sub["export"].add_argument("--raw", action="store_true", help="exactly the counted bytes")
    sub["matrix"].add_argument(
        "--cxx", nargs="+", action="extend", metavar="COMPILER", help="default: all that are found"
    )
    add = sub["shrink"].add_argument
    add("targets", nargs="+", metavar="TARGET", help=_TARGETS)
    add("--budget", type=_seconds, default=60, metavar="SECONDS", help="for each (default: 60)")
    add("--steps", type=_whole, default=0, metavar="N", help="count steps instead of seconds")
    add("--seed", type=int, metavar="N", help="with --steps, it makes a run repeatable")
    add("--json", action="store_true", help="print one JSON object")
    sub["shrink"].add_argument("--as", dest="name", help="default: VARIANT-shrunk")
    sub["shrink"].add_argument(
        "--no-oracle", dest="oracle", action="store_false", help="judge by the puzzle's cases alone"
    )
    add = sub["find"].add_argument
    add("pairs", nargs="+", metavar="PAIR", help="INPUT=OUTPUT, as in w=0, 65=-1 or 2,3=6")
    add("--vars", metavar="x,y", help="the inputs' names (default: n, or x,y,z,w)")
    add("--match", default="exact", metavar="MODE", help="exact, truthy, mod=N or distinct")
    add("--budget", type=_seconds, default=10, metavar="SECONDS", help="default: 10")
    add("--json", action="store_true", help="print one JSON object")
    return top, sub


def _parse(words: list[str]) -> argparse.Namespace:
    top, commands = _parsers()
    if not words:
        top.parse_args(["--help"])
    name, *rest = words
    if name not in commands:
        if name.startswith("-"):
            top.parse_args(words)
        raise Problem(f"{name}: no such command{suggestion(name, commands)}")
    if name == "find":  # A pair may start with a minus sign. After a space, it is no option.
        rest = [f" {word}" if re.match(r"-([\d,].*)?=", word) else word for word in rest]
    split = rest.index("--") if name == "play" and "--" in rest else len(rest)
    args = commands[name].parse_intermixed_args(rest[:split])
    args.command, args.arguments = name, rest[split + 1 :]
    return args


def main() -> int:
    """The harness proper is loaded only once the words are understood, so help comes quickly."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        args = _parse(sys.argv[1:])
    except Problem as problem:
        from .report import terminal

        terminal.warn(str(problem))
        return 2

    from .commands import dispatch

    return dispatch.run(args)
