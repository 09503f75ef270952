"""golf export and golf open: the posted answer, and links both ways."""

import base64
import contextlib
import html
import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfbench.compiler import flag_paths
from golfbench.sites import links, posting
from golfbench.sites.links import Page
from golfbench.system.errors import Problem
from golfbench.workspace import solutions
from golfbench.workspace.languages import CPP, C
from support import DOUBLE, HI, ROOT, assert_problem, c, run

ATO = "https://ato.pxeger.com/run?1="


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data, wbits=-15)).decode().rstrip("=")


def tio(*fields, extra=b""):
    return "https://tio.run/##" + packed(b"\xff".join(fields) + extra).replace("-", "@").replace(
        "_", "/"
    )


def run_link(answer, folder):
    """Builds and runs the answer's link as the service does. Returns its page and its output."""
    page = links.read(re.search(r"https://ato\S+", answer)[0])
    source = folder / f"code{page.language.suffix}"
    source.write_bytes(b"\n".join(filter(None, (page.header, page.code, page.footer))))
    built = run([page.language.default_compiler, *page.flags, source, "-o", folder / "exe"])
    assert built.returncode == 0, built.stderr
    return page, run(
        ["timeout", "9", folder / "exe", *page.arguments], stdin=page.input.decode()
    ).stdout


def test_export_strikes_out_earlier_counts(double):
    header = "// Uses <cstdio> and `a<b`, n*2.\n// @portable\n"
    double.write("golfed/double/v.cpp", DOUBLE.replace("n;", "n;/*```<b>*/"))
    first = double.golf("export", "double/v").stdout
    assert first.startswith("# C++ (gcc), 77 bytes\n\n````cpp\n#include<cstdio>\n")
    double.write("golfed/double/v.cpp", header + DOUBLE)
    assert double.golf("export", "double/v", "--raw").stdout == DOUBLE[:-1]
    for _ in range(2):
        assert re.sub(r"1=[\w-]+", "1=", double.golf("export", "double/v").stdout) == (
            f"# C++ (gcc), <s>77</s> 67 bytes\n\n```cpp\n{DOUBLE}```\n\n"
            "[Attempt This Online!](https://ato.pxeger.com/run?1=)\n\n"
            "Uses &lt;cstdio> and `a<b`, n\\*2.\n"
        )


def test_only_counts_on_the_same_terms_are_compared(double):
    def heading(source):
        double.write("golfed/double/v.cpp", source)
        return double.golf("export", "double/v").stdout.partition("\n")[0].partition(", ")[2]

    flagged = "// @flags -DP=printf\n" + DOUBLE.replace("printf", "P")
    assert [heading(flagged), heading(DOUBLE)] == ["62 bytes", "67 bytes"]
    assert double.golf("history", "double/v", "--show", "best").stdout == DOUBLE
    assert double.golf("history", "double/v").stdout.splitlines()[2].endswith("best")
    assert heading(flagged.replace("include", "import")) == "<s>62</s> 61 bytes"
    double.write("reference/double/puzzle.toml", 'rank = "without-print"')
    assert heading(DOUBLE) == "67 bytes in all, 50 bytes without print"


@pytest.mark.parametrize(
    ("flags", "posted"),
    [
        (["-DX=HERE/inc"], ["-DX=inc"]),
        (["-D", 'X="HERE/inc/a b"', "-DY=<HERE/inc>"], ["-D", 'X="a b"', "-DY=<inc>"]),
        (["-Wl,-rpath,HERE/inc,-z,now"], ["-Wl,-rpath,inc,-z,now"]),
        (["--sysroot=/", "-I./"], None),
        (["-DD=a/b", "-DD=a/tmp", "-DH=/2", "-DD=/", '-DF="/dev/stdin"'], None),
    ],
)
def test_local_paths_are_cut_from_flags(tmp_path, flags, posted):
    (tmp_path / "inc/a b").mkdir(parents=True)
    assert flag_paths.public([f.replace("HERE", str(tmp_path)) for f in flags]) == (posted or flags)


def test_export_gives_both_counts_and_exact_bytes(hi):
    hi.write("reference/hi/puzzle.toml", 'rank = "without-print"')
    hi.write("golfed/hi/v.cpp", HI.encode() + b"//\xff\x01")
    answer = hi.golf("export", "hi/v").stdout
    assert answer.startswith("# C++ (gcc), 44 bytes in all, 33 bytes without print\n")
    dump = [line[10:] for line in answer.splitlines() if line.startswith("0000")]
    assert bytes.fromhex("".join(dump)) == HI.encode() + b"//\xff\x01"


@pytest.mark.parametrize("flags", [[], ["--raw"]])
@pytest.mark.parametrize("header", ["", "// @toolchain g++-1 vax unix\n"])
def test_export_refuses_what_does_not_pass(double, header, flags):
    double.write("golfed/double/v.cpp", header + HI)
    done = double.golf("export", "double/v", *flags)
    assert (done.returncode, done.stdout) == (1, "")
    assert "not exported" in done.stderr


@pytest.mark.parametrize(
    "source",
    [
        "[](int n){return n*2;}",
        "#import<ios>\n#define T 2\n[&](int n){return abs(n)*T;}//",
        "// @function void(int,long&out)\nvoid f(int n,long&r){r=n*2;}",
        "// @flags -DT=2 -Wl,-z,now\n[=](auto n){return n*T;};",
    ],
)
def test_a_functions_link_runs_its_cases(double, tmp_path, source):
    variant = solutions.load(double.write("golfed/double/v.cpp", source))
    page, output = run_link(double.golf("export", "double/v").stdout, tmp_path)
    assert page.code == variant.code
    assert output == "1 -> 2\n20 -> 40\n300 -> 600\n"


def test_a_lambda_after_a_global_is_named_in_the_links_code(double, tmp_path):
    double.write("golfed/double/v.cpp", "int k=2;[](int n){return n*k;}")
    assert run_link(double.golf("export", "double/v").stdout, tmp_path)[1].endswith("-> 600\n")


def test_a_programs_link_runs_a_case(shipped, tmp_path):
    expected = (ROOT / "expected/scale").glob("*.out")
    drawings = {"".join(sorted("".join(path.read_text().split()))) for path in expected}
    for name in ("portable", "arguments", "function"):
        if answer := shipped.golf("export", f"scale/{name}").stdout:  # Or it is skipped here.
            assert "".join(sorted("".join(run_link(answer, tmp_path)[1].split()))) in drawings


def test_the_leaderboard_reads_the_language_and_the_score(hi):
    hi.write(
        "reference/hi/puzzle.toml", f'rank = "without-print"\nflags = "-Wl,-z,now -I{hi.root}"'
    )
    for source in (HI + " ", HI):
        hi.write("golfed/hi/v.cpp", source)
        done = hi.golf("export", "hi/v")
    language, _, rest = done.stdout.partition("\n")[0].partition(",")
    assert language == "# C++ (gcc) `-Wl‚-z‚now -Ispace`"
    assert re.findall(r"\d+", re.sub("<s>30</s>", "", rest)) == ["40", "29"]
    assert "The exact flags are `-Wl,-z,now -Ispace`." in done.stdout
    assert str(hi.root.parent) not in done.stdout + repr(
        links.read(re.search("https.*", done.stdout)[0])
    )
    assert "file or folder of this machine" in done.stderr


def test_a_tab_and_dollars_survive_posting(hi):
    code = c('puts("hi");"\t&lt;";')
    hi.write("golfed/hi/v.cpp", "// It costs $5, not $$ or \\$.\n" + code)
    answer = hi.golf("export", "hi/v").stdout
    assert "\t" not in answer
    assert html.unescape(re.search(r"(?s)<pre><code>(.*)\n</code></pre>", answer)[1]) == code
    assert "It costs $5, not <code>$$</code> or <code>&#92;$</code>." in answer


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
    header, footer = b"@cxx nothing\r@flags -x \\", b"int main(){}"
    link = tio(
        b"cpp-clang", header, b"// @portable\n[](int n){return n*T;}", footer, b"", extra=flags
    )
    done = double.golf("open", f'[Try it online!]({link} "C++ (clang)")', "--as", "double/theirs")
    assert "Nothing was run" in done.stdout
    assert not (double.root / "build").exists()
    variant = solutions.load(double.root / "golfed/double/theirs.cpp")
    assert variant.declarations == ["// @cxx clang++", "// @flags -DT=2 '-DU=a b'"]
    assert "  | int main(){}" in variant.explanation
    (row,) = double.rows("check", "double/theirs")
    assert (row["verdict"], row["bytes"]) == ("pass", 22)
    assert_problem(double.golf("open", link, "--as", "double/theirs"), "exists already")
    assert_problem(double.golf("open", link, "--as", "duoble/x"), "'double'")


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
        variant = solutions.parse(ROOT / f"v{page.language.suffix}", posting.variant_text(page))
        kept = links.sorted_out(page.flags)[0]
        assert (variant.invalid, variant.flags, len(variant.declarations)) == ("", kept, bool(kept))
