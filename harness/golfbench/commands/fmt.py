"""golf fmt: unfolds a variant in place, and marks it @minify so that its count stays."""

import re
from argparse import Namespace
from dataclasses import replace

from ..compiler import engine, toolchain
from ..report import terminal
from ..system import files
from ..system.errors import Problem
from ..workspace import layout, settings, solutions
from ..workspace.layout import Workspace
from ..workspace.solutions import Variant

_SEES_SPACING = (b"__STRING", b"__XSTRING", b"__LINE__", b"__builtin_LINE")
_STRINGIFYING_FLAG = re.compile(r"\w\(.*\)=.*(?<!#)#(?!#)")


def run(args: Namespace) -> int:
    home = layout.find()
    path = home.one_variant(args.target).path
    saved = files.read(path)
    old = engine.minified(home.cache, solutions.parse(path, saved))
    where = files.shown(old.path)
    if old.invalid or files.is_utf16(old.body) or not old.code.strip():
        why = "saved as UTF-16; save it as UTF-8" if old.code.strip() else "there is no program"
        raise Problem(f"{where}: {old.invalid or why}")
    header = old.header if old.minify else old.header + b"// @minify\n"
    text = solutions.joined(header, engine.unfolded(home.cache, old.body))
    new = engine.minified(home.cache, solutions.parse(old.path, text))
    if new.code != engine.minified(home.cache, replace(old, minify=True)).code:
        raise Problem(f"{where}: unfolding would change its tokens, so it is left as it was")
    if new.code != old.code and (cause := _reader_of_spacing(home, old)):
        raise Problem(
            f"{where}: @minify would strip spacing that {cause} may see, so it is left as it was"
        )
    files.rewrite(path, saved, text)
    said = f"Unfolded {where}. It still counts {terminal.plural(len(new.code), 'byte')}."
    if new.code != old.code:
        said = (
            f"Unfolded {where}. Its spare spaces and comments are now free, so it counts"
            f" {terminal.plural(len(new.code), 'byte')} instead of {len(old.code):,}."
        )
    terminal.say(*terminal.wrap(said))
    return 0


def _reader_of_spacing(home: Workspace, variant: Variant) -> str:
    """What in the program can tell how its tokens are spaced; nothing where nothing can."""
    whole = {begin for begin, _ in engine.tokens(home.cache, variant.code)}
    for begin, end in engine.tokens(home.cache, variant.code, split_directives=True):
        if (word := variant.code[begin:end]) in _SEES_SPACING:
            return word.decode()
        if word in (b"#", b"%:") and begin not in whole:
            return "a macro's #"
    rules = settings.load(home.reference_folder(variant.puzzle) / "puzzle.toml")
    flags = toolchain.flags_for(variant, rules)
    return "a macro's #" if any(map(_STRINGIFYING_FLAG.search, flags)) else ""
