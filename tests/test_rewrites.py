"""The engine offers each pair in docs/rewrites.md, and its sure edits keep a program's meaning."""

import random
import re

import pytest

from golfbench.shrink.rewriter import BYTE, Trial
from shrinking import PROGRAMS, Together, engine, inputs_of
from support import ROOT, run

SECTIONS = {
    section.partition("\n")[0]: re.findall(r"^    (.*)\n    (.*)$", section, re.MULTILINE)
    for section in (ROOT / "docs/rewrites.md").read_text().split("\n### ")[1:]
}
PAIRS = [(name, *pair) for name, pairs in SECTIONS.items() for pair in pairs]
COMMENTED = [
    (path.name, *pair)
    for path in sorted(ROOT.glob("harness/engine/rewrites/*.cpp"))
    for pair in re.findall(r"^///     (.*)\n///  [=~]> (.*)$", path.read_text(), re.MULTILINE)
]
"""tests/cpp/rewrites_test.cpp checks that these are offered."""
AROUND = 'int a,b,c;main(){scanf("%%d%%d%%d",&a,&b,&c);%sprintf("%%d %%d %%d",a,b,c);}'
COMMANDS = {"spaces and comments": "stripped", "short names": "stripped", "macros": "spellings"}
COMMANDS["packed strings"] = "spellings"
MODES = {"packed strings": ("chars",), "wide constants": ("chars",)}
ANY_COST = 999 * BYTE
GIVEN = b"3 4 5 6 7 8\n"


def is_c(snippet):
    return snippet.startswith("C: ")


def whole(snippet):
    snippet = snippet.removeprefix("C: ")
    return (snippet if "main(" in snippet else AROUND % snippet).replace("⏎", "\n").encode()


def plain(code):
    """Without what the pairs leave out, and with its own names numbered."""
    code = re.sub(rb"#import<.*>\n|using namespace std;\n?|std::|__builtin_", b"", code)
    names = {}
    return re.sub(
        rb'"(?:\\.|[^"])*"|\b[a-zA-Z]\b',
        lambda found: (
            b"$%d" % names.setdefault(found[0], len(names)) if len(found[0]) == 1 else found[0]
        ),
        code,
    )


@pytest.mark.parametrize(("name", "before", "after"), PAIRS)
def test_a_documented_pair_is_offered(name, before, after):
    opened = b"" if name in COMMANDS or is_c(before) else b"using namespace std;"
    mode = (*MODES.get(name, ()), *(["c"] if is_c(before) else []))
    offered = engine(*mode).ask(
        COMMANDS.get(name, "neighbours"), opened + whole(before), ANY_COST, 1
    )
    wanted = whole(after)
    if "main(" not in after:  # The code around it may share its statements.
        wanted = engine(*mode).ask("printed", wanted)[0].code
    found = [one.code for one in offered if name in one.notes]
    if name == "deleted tokens":
        found = [engine().ask("printed", code)[0].code for code in found if b"a=b;" in code]
    assert plain(wanted) in list(map(plain, found))


@pytest.mark.slow
def test_both_sides_of_each_pair_print_the_same(tmp_path):
    sides = list(dict.fromkeys(side for _, *both in PAIRS + COMMENTED for side in both))
    in_cpp, printed = [side for side in sides if not is_c(side)], {}
    built = Together(tmp_path, list(map(whole, in_cpp)), b"using namespace std;")
    for number, side in enumerate(in_cpp):
        printed[side] = tuple(built.lines(number, GIVEN, ["x", "y"] if "char**v" in side else []))
    for side in filter(is_c, sides):  # Some lean on their own layout, so each is built alone.
        run(["gcc", "-w", "-xc", "-", "-o", tmp_path / "c"], stdin=whole(side).decode())
        printed[side] = run(["timeout", "9", tmp_path / "c"], stdin=GIVEN.decode()).stdout
        (tmp_path / "c").unlink()
    assert [pair for pair in PAIRS + COMMENTED if printed[pair[1]] != printed[pair[2]]] == []
    assert COMMENTED and len(set(printed.values())) > len(PAIRS) / 2


def test_every_rewrite_is_documented():
    assert set(engine().ask("rewrites", b"")[0].notes) == set(SECTIONS)


@pytest.mark.parametrize(
    "name",
    [
        "tuned/contest",
        "tuned/bottles",
        "unpaired/brackets",
        "unpaired/islands",
        "unpaired/median",
        "unpaired/orders",
    ],
)
@pytest.mark.slow
def test_sure_edits_keep_what_a_program_prints(tmp_path, name):
    """Each rewrite's edits are sampled from the program as written, and once it is half golfed."""
    path, rng = PROGRAMS / name / "plain.cpp", random.Random(1)
    walks = (engine().walk(path.read_bytes(), seed, 3000) for seed in range(9))
    halfway = next(one for walk in walks for one in walk.candidates if one.sure)
    sources = [path.read_bytes(), halfway.code]
    for start in sources[:2]:
        near = [one for one in engine().ask("neighbours", start, ANY_COST, 1) if one.sure]
        by_rewrite = {one.notes[-1]: one.code for one in rng.sample(near, len(near))}
        assert len(by_rewrite) >= 8
        sources += by_rewrite.values()
    built = Together(tmp_path, sources)
    for given in inputs_of(path)[-3:]:
        right = built.lines(0, given)
        assert [code for n, code in enumerate(sources) if built.lines(n, given) != right] == []


@pytest.mark.slow
def test_no_sure_edit_falls_into_a_trap(tmp_path):
    traps = re.findall(
        r"^(\w.*?): (.*)$", (ROOT / "tests/data/traps.txt").read_text(), re.MULTILINE
    )
    originals = {}
    for name, snippet in traps:
        source = b"using namespace std;" + whole(snippet)
        near = engine().ask("neighbours", source, ANY_COST, 1)
        originals[source] = source
        originals |= {one.code: source for one in near if one.sure and name in one.notes}
    assert {name for name, _ in traps} <= set(SECTIONS) and len(originals) > len(traps)
    built = Together(tmp_path, list(originals))
    printed = {code: built.lines(number, GIVEN) for number, code in enumerate(originals)}
    assert [code for code, source in originals.items() if printed[code] != printed[source]] == []


@pytest.mark.parametrize(("shift", "offered"), [(b"3<<9", [b"1536"]), (b"3<<30", [])])
def test_only_what_c_defines_is_worked_out(shift, offered):
    near = engine().ask("neighbours", b"main(){return %s;}" % shift, ANY_COST, 1)
    codes = b"".join(one.code for one in near if "arithmetic" in one.notes)
    assert re.findall(rb"return (\d+);", codes) == offered


def test_a_table_becomes_a_formula():
    source = (
        b'int t[]={0,2,8,18,32,50,72,98,128,162};main(){int n;scanf("%d",&n);printf("%d",t[n]);}'
    )
    trials = [Trial(b"%d" % n, b"%d" % (2 * n * n)) for n in range(10)]
    (best,) = engine(trials=trials).walk(source, 1, 20_000, 3600).candidates
    assert "formulas" in best.notes and b"162" not in best.code and b"[" not in best.code


def test_a_loop_gives_way_to_a_formula_of_another_variable():
    source = b"i,j,s;main(){for(;i<24;putchar(s%2?35:46),i++)for(s=0,j=i;j;j/=2)s+=j&1;}"
    parities = Trial(b"", bytes(b".#"[n.bit_count() % 2] for n in range(24)))
    best = engine("c", trials=[parities]).walk(source, 1, 100_000, 3600, True).candidates[0]
    assert "formulas" in best.notes and b">>" in best.code and b"/=" not in best.code


def test_a_function_answer_becomes_a_lambda():
    near = engine("function").ask("neighbours", b"int twice(int n){return n*2;}", 0, 1)
    assert b"[](int n){return n*2;}" in [one.code for one in near]


def test_c_leaves_out_int_and_its_headers():
    source = b'#include <stdio.h>\nint n;int f(int a,int b){return a+b;}int main(void){puts("");}'
    assert engine("c").ask("printed", source)[0].code == b'n;f(a,b){return a+b;}main(){puts("");}'
