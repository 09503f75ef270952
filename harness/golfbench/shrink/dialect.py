"""Finds out which of a golfer's liberties the variant's compiler and flags allow."""

from ..judge.judge import Judge
from ..judge.launch import Launch
from ..judge.plan import TRIAL
from ..system.limits import Feed
from ..workspace.settings import Rank
from ..workspace.solutions import Variant

_PROBES = {
    "implicit-int": b"main(){}",
    "extensions": b"#import<stddef.h>\nint main(){return 0?:0;}",
    "unoptimised": (
        b"int a=1;int f(){a--;}\n#ifndef __OPTIMIZE__\nint main(){f();return a;}\n#endif"
    ),
    "utf-16": b'int main(){return sizeof u"a"-4;}',
}


def words(judge: Judge, variant: Variant) -> tuple[str, ...]:
    """The mode for the engine."""
    compare, chain = judge.puzzle.settings.compare, judge.chain_for(variant)
    facts = {
        "c": not variant.language.is_cpp,
        "portable": variant.portable,
        "function": judge.sources.is_function(variant),
        "without-print": judge.puzzle.ranks_without_print,
        "chars": judge.puzzle.settings.rank is Rank.CHARS,
        "any-bytes": not variant.is_utf8,
        "musl": chain.on_musl,
        "exact": compare in ("exact", "trimmed"),
        "tokens": compare == "tokens",
    }
    if not variant.portable:
        facts[chain.project] = True
        facts |= {word: _works(judge, variant, probe) for word, probe in _PROBES.items()}
    return tuple(word for word, holds in facts.items() if holds)


def _works(judge: Judge, variant: Variant, probe: bytes) -> bool:
    built = judge.build(variant.alone(probe), TRIAL)
    if not isinstance(built, Launch):
        return False
    (run,) = built.run([b""], Feed)
    return run.succeeded
