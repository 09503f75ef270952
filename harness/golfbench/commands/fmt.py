"""golf fmt: unfolds a variant in place, and marks it @minify so that its count stays."""

from argparse import Namespace
from dataclasses import replace

from ..compiler import engine
from ..report import terminal
from ..score import targets
from ..system import files
from ..system.errors import Problem
from ..workspace import layout, solutions


def run(args: Namespace) -> int:
    home = layout.find()
    old = targets.one_variant(home, args.target)
    where = files.shown(old.path)
    if old.invalid or files.is_utf16(old.body) or not old.code.strip():
        why = "saved as UTF-16; save it as UTF-8" if old.code.strip() else "there is no program"
        raise Problem(f"{where}: {old.invalid or why}")
    header = old.header + b"// @minify\n" * (not old.minify)
    text = header + engine.unfolded(home.cache, old.body)
    new = engine.minified(home.cache, solutions.parse(old.path, text))
    if new.code != engine.minified(home.cache, replace(old, minify=True)).code:
        raise Problem(f"{where}: unfolding would change its tokens, so it is left as it was")
    files.replace(old.path.resolve(), text, durable=True)
    said = f"Unfolded {where}. It still counts {terminal.plural(len(new.code), 'byte')}."
    if new.code != old.code:
        said = (
            f"Unfolded {where}. Its spare spaces and comments are now free, so it counts"
            f" {terminal.plural(len(new.code), 'byte')} instead of {len(old.code):,}."
        )
    terminal.say(*terminal.wrap(said))
    return 0
