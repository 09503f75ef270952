"""The first variant of a puzzle: a program that echoes its input, as the puzzle's rules give it."""

import itertools
from pathlib import Path

from ..system import files
from ..workspace import languages
from ..workspace.languages import CPP, C, Language
from ..workspace.layout import Workspace
from ..workspace.settings import Settings

_FIRST_LINE = b"// The comment lines at the top are free. Say here how the tricks work.\n"
_OR_A_FUNCTION = {
    CPP: b"// The answer may also be a bare lambda, such as [](int n){return n;}\n",
    C: b"// The answer may also be a function with no main, such as f(n){return n;}\n",
}
_ECHOES_LINES = {
    CPP: b"""\
#include <iostream>
int main() {
    std::string line;
    while (std::getline(std::cin, line)) std::cout << line << "\\n";
}
""",
    C: b"""\
#include <stdio.h>
int main(void) {
    int c;
    while ((c = getchar()) != EOF) putchar(c);
    return 0;
}
""",
}
_ECHOES_ARGUMENTS = {
    CPP: b"""\
#include <cstdio>
int main(int count, char** arguments) {
    for (int i = 1; i < count; i++) puts(arguments[i]);
}
""",
    C: b"""\
#include <stdio.h>
int main(int count, char** arguments) {
    int i;
    for (i = 1; i < count; i++) puts(arguments[i]);
    return 0;
}
""",
}


def _text(language: Language, batch: bool, functions: bool) -> bytes:
    body = (_ECHOES_ARGUMENTS if batch else _ECHOES_LINES)[language]
    return _FIRST_LINE + (_OR_A_FUNCTION[language] if functions else b"") + body


def is_untouched(path: Path) -> bool:
    language, choices = languages.BY_SUFFIX[path.suffix], itertools.product((False, True), repeat=2)
    return files.read(path) in {_text(language, *choice) for choice in choices}


def add(home: Workspace, puzzle: str, language: Language, rules: Settings) -> tuple[Path, str]:
    """Returns the starter, and what to tell the user. Only a lone, untouched one is replaced."""
    variants, replaced = home.variant_files(puzzle), ""
    for path in variants:
        if path.suffix == language.suffix and is_untouched(path):
            return path, f"{files.shown(path)} is a starter already."
    if [path.stem for path in variants] == ["first"] and is_untouched(variants[0]):
        replaced = f", in place of the untouched {variants[0].name}"
        variants.pop().unlink()
    taken = {path.stem for path in variants}
    names = itertools.chain(["first"], (f"first-{number}" for number in itertools.count(2)))
    path = home.golfed(puzzle) / (next(n for n in names if n not in taken) + language.suffix)
    files.create(path, _text(language, rules.batch, rules.allow_functions))
    return path, f"Made {files.shown(path)}{replaced}."
