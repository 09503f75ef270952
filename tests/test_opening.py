"""golf open, and the two kinds of link."""

import base64
import contextlib
import re
import zlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfbench.compiler import toolchain
from golfbench.sites import links, opening
from golfbench.sites.links import Page
from golfbench.system.errors import Problem
from golfbench.workspace import solutions
from golfbench.workspace.languages import CPP, C
from support import DOUBLE, ROOT, assert_problem, puzzle

ATO = "https://ato.pxeger.com/run?1="


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data, wbits=-15)).decode().rstrip("=")


def tio(*fields, extra=b""):
    return "https://tio.run/##" + packed(b"\xff".join(fields) + extra).replace("-", "@").replace(
        "_", "/"
    )


def test_a_link_has_the_services_layout():
    fields = b"\x9b\xadcplusplus_gcc\xa7" + b'["-O2"]' + b"\xa1h\xa5utf-8\xd9\x28" + b"c" * 40
    fields += b"\xa5utf-8\xa0\xa5utf-8\xa0\xa4/w==\xa6base64"
    page = Page(CPP, "gcc", b"c" * 40, header=b"h", flags=("-O2",), input=b"\xff")
    assert links.write(page) == ATO + packed(fields)


@given(
    st.builds(Page, st.just(C), st.just("gcc"), *[st.binary()] * 3, st.tuples(st.text('-é "\\')))
)
def test_a_page_comes_back_from_its_link(page):
    assert links.read(links.write(page)) == page


def test_open_writes_a_variant_and_runs_nothing(double):
    flags = b"\xfecflags\xff-DT=2\xff-DU=a b\xf5debug"
    header, footer = b"/*\n@cxx nothing\r@flags -x \\\n*/auto f=\\", b";int main(){}"
    link = tio(
        b"cpp-clang", header, b"// @portable\n[](int n){return n*T;}", footer, b"", extra=flags
    )
    done = double.golf("open", f'[Try it online!]({link} "C++ (clang)")', "--as", "double/theirs")
    assert "Nothing was run" in done.stdout
    assert not (double.root / "build").exists()
    variant = solutions.load(double.root / "golfed/double/theirs.cpp")
    assert (variant.compiler, variant.flags) == ("clang++", ("-DT=2", "-DU=a b"))
    assert "  | ;int main(){}" in variant.explanation
    (row,) = double.rows("check", "double/theirs")
    assert (row["verdict"], row["bytes"]) == ("pass", 22)
    assert_problem(double.golf("open", link, "--as", "double/theirs"), "exists already")
    assert "'double'" in double.golf("open", link, "--as", "duoble/x").stdout


def test_an_exported_answer_opens_again(double):
    link = re.search(r"https://ato[^)]+", double.golf("export", "double/good").stdout)[0]
    wrapped = f"{link[:50]}\r\n{link[50:]}\n"
    assert double.golf("open", "-", "--as", "double/again", stdin=wrapped).returncode == 0
    assert double.golf("export", "double/again", "--raw").stdout == DOUBLE[:-1]


def test_older_links_open():
    old = b"\x99\xa5c_gcc\xa0\xa5utf-8\xa1x\xa4sbcs\xa0\xa5utf-8\xa0\xa5utf-8"
    assert links.read("https://ato.pxeger.com/run?0=" + packed(old)) == Page(C, "gcc", b"x")
    assert links.read("https://tio.run/nexus/c-tcc#" + packed(b"\xffx\xff\xff")) == Page(
        C, "tcc", b"x"
    )
    assert links.read("https://tio.run/nexus/c-gcc#code=eA&input=") == Page(C, "gcc", b"x")


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("https://example.org/?1=abc", "no link"),
        (tio(b"cpp-gcc", b"", b"main(){}", b"", b"")[:-6], "damaged"),
        (tio(b"python3", b"", b"1", b"", b""), "'python3', which is neither"),
        (tio(b"cpp-gcc", b"", b"x" * (1 << 20), b"", b""), "over 1 MiB"),
        (ATO + packed(bytes(1 << 26)), "over 1 MiB"),
        (ATO + packed(b"\x9b\xdb\xff\xff\xff\xff"), "cut short"),
        (tio(b"c-gcc", b"", b"x", b"", b"", extra=b"\xfecflags\xff-a\n// @cxx x"), "control code"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_link_is_refused(double, link, words):
    assert_problem(double.golf("open", "-", "--as", "double/x", stdin=link), words)
    assert not list((double.root / "golfed/double").glob("x*"))


SEEDS = [
    b'\x9b\xa5c_gcc\xa6["-w"]\xa1h\xa5utf-8\xa4eA==\xa6base64\xa1f\xa5utf-8\xa3[1]\xa0\xa5utf-8',
    b"cpp-gcc\xff@h\\\xff//c\n@x\xfff\xffi\xffa\xfecflags\xff-w\xf5s",
]


@given(
    st.sampled_from(SEEDS),
    st.lists(st.tuples(st.integers(0, 70), st.binary(max_size=3)), max_size=3),
)
def test_a_mangled_link_is_refused_or_declares_only_its_flags(seed, changes):
    data = bytearray(seed)
    for at, new in changes:
        data[at : at + 1] = new
    with contextlib.suppress(Problem):
        page = links.read((ATO if seed is SEEDS[0] else "https://tio.run/##") + packed(data))
        variant = solutions.parse(
            ROOT / f"v{page.language.suffix}", opening.opened(page, bool).text
        )
        kept = links.sorted_out(page.flags)[0]
        assert (variant.invalid, variant.flags, variant.compiler) == ("", kept, "")


@pytest.mark.parametrize(
    ("page", "right", "broken"),
    [
        (
            Page(C, "gcc", b"f(n){n*=2;return n;}", footer=b'main(){printf("%d",f(4));}'),
            "n*=2",
            "n*=3",
        ),
        (
            Page(
                CPP,
                "gcc",
                b"[](int n){cout<<n;}",
                b"#include<iostream>\nusing namespace std;\nauto f=\\",
                b";int main(){f(1);}",
            ),
            "<<n",
            "<<-n",
        ),
        (
            Page(C, "gcc", b"for(;~getchar();)putchar(42);", b"main(){", b"}", input=b"ab"),
            "42",
            "43",
        ),
        (Page(C, "gcc", b"main(c,v)char**v;{puts(v[2]);}", arguments=("a", "b c")), "2", "1"),
    ],
)
@pytest.mark.slow
def test_a_link_is_enough_to_start_a_puzzle(space, page, right, broken):
    assert space.golf("open", links.write(page), "--as", "p/v").returncode == 0
    assert not (space.root / "build").exists()
    (row,) = space.rows("check")
    assert (row["verdict"], row["bytes"]) == ("pass", len(page.code))
    assert (space.root / "expected/p/link.in").read_bytes() == page.input
    (path,) = (space.root / "golfed/p").iterdir()
    path.write_text(
        path.read_text().replace(page.code.decode(), page.code.decode().replace(right, broken))
    )
    (row,) = space.rows("check")
    assert (row["verdict"], row["failure"]["input"]) == ("wrong", page.input.decode())


def test_a_footer_that_reads_input_serves_a_puzzle_with_cases(double):
    footer = b'main(n){scanf("%d",&n);printf("%d",g(n,2));}'
    double.golf(
        "open", links.write(Page(C, "gcc", b"g(n,k){return n*k;}", b"", footer)), "--as", "double/v"
    )
    assert [(r["verdict"], r["bytes"]) for r in double.rows("check", "double/v")] == [("pass", 19)]


def test_a_newer_compiler_gets_the_flags_for_old_c():
    chain = toolchain.find("gcc", language=C)
    opened = opening.opened(Page(C, "gcc", b"main(){}", flags=("-std=gnu89",)), bool)
    assert opened.for_compiler(replace(chain, release="12")).page.flags == ("-std=gnu89",)
    assert opened.for_compiler(replace(chain, release="15")).page.flags == (
        "-fpermissive",
        "-std=gnu89",
    )


@pytest.mark.parametrize("home", ["p", "new"])
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("v.cpp", "int f=2;[](int n,auto){return n*f%4;}"),
        ("v.cpp", "#import<ios>\n[&](int n,auto){return abs(n)*2%4;}"),
        (
            "v.c",
            "// @function int f(int,char*)\n// @swapped\nf(n,s){return~g(n)&1;}g(n){return n;}",
        ),
        ("v.c", "// @header |#define T 2\nf(n,s)char*s;{return n*T%4;}"),
    ],
)
@pytest.mark.slow
def test_our_own_link_comes_back_as_it_left(space, name, source, home):
    puzzle(space, '1, "a -> 1 | 2, 100% -> 0', 'compare = "truthy"')
    left = solutions.load(space.write(f"golfed/p/{name}", source))
    link = re.search(r"https://ato[^)]+", space.golf("export", "p/v").stdout)[0]
    assert space.golf("open", link, "--as", f"{home}/back").returncode == 0
    back = solutions.load(space.root / "golfed" / home / name.replace("v", "back"))
    assert (back.code, back.declarations) == (left.code, left.declarations)
    (row,) = space.rows("check", f"{home}/back")
    assert (row["verdict"], row["cases"]) == ("pass", 2), row
