"""golf export: the posted answer, and the link that runs it."""

import html
import re

import pytest

from golfbench.compiler import flag_paths
from golfbench.sites import links
from golfbench.workspace import solutions
from support import DOUBLE, HI, ROOT, c, needs_par_toolchain, run


def run_link(answer, folder):
    """Builds and runs the answer's link as the service does. Returns its page and its output."""
    page = links.read(re.search(r"https://ato\S+", answer)[0])
    source = folder / f"code{page.language.suffix}"
    source.write_bytes(b"\n".join(filter(None, (page.header, page.code, page.footer))))
    flags = ["-fstack-protector-strong", *page.flags]
    built = run([page.language.default_compiler, *flags, source, "-o", folder / "exe"])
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


@pytest.mark.slow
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
@pytest.mark.slow
def test_a_functions_link_runs_its_cases(double, tmp_path, source):
    variant = solutions.load(double.write("golfed/double/v.cpp", source))
    page, output = run_link(double.golf("export", "double/v").stdout, tmp_path)
    assert page.code == variant.code
    assert output == "1 -> 2 (expected 2)\n20 -> 40 (expected 40)\n300 -> 600 (expected 600)\n"
    assert "golf_" not in page.footer.decode() and page.footer.count(b"\n") < 10


def test_a_lambda_after_a_global_is_named_in_the_links_code(double, tmp_path):
    double.write("golfed/double/v.cpp", "int k=2;[](int n){return n*k;}")
    assert run_link(double.golf("export", "double/v").stdout, tmp_path)[1].count("600") == 2


@pytest.mark.slow
def test_a_programs_link_runs_a_case(shipped, tmp_path):
    expected = (ROOT / "expected/scale").glob("*.out")
    drawings = {"".join(sorted("".join(path.read_text().split()))) for path in expected}
    for name in ("portable", "arguments", "function"):
        if answer := shipped.golf("export", f"scale/{name}").stdout:  # Or it is skipped here.
            assert "".join(sorted("".join(run_link(answer, tmp_path)[1].split()))) in drawings


@pytest.mark.slow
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


SMASHES = 'f(){char a[4],*p=a;*(long*)(p+4)=1;}main(){f();puts("hi");}'


def test_a_link_gets_the_flags_that_the_service_needs(hi, tmp_path):
    needs_par_toolchain()
    hi.write("golfed/hi/v.c", SMASHES)
    answer = hi.golf("export", "hi/v").stdout
    assert "The link adds `-fno-stack-protector`" in answer
    assert run_link(answer, tmp_path)[1] == "hi\n"


def test_a_link_that_would_fail_on_the_service_is_refused(hi):
    hi.write("reference/hi/puzzle.toml", 'libc = "musl"')
    hi.write("golfed/hi/v.c", 'main(){puts(rand()?"":"hi");}')
    done = hi.golf("export", "hi/v")
    assert (done.returncode, done.stdout, "link would fail" in done.stderr) == (1, "", True)
    hi.write("golfed/hi/v.c", '// @cxx tcc\nmain(){puts(__TINYC__?"hi":"");}')
    done = hi.golf("export", "hi/v")
    assert (done.stdout.startswith("# C (tcc)"), "https" in done.stdout) == (True, False)
    assert "there is no link" in done.stderr and "__TINYC__" in done.stderr
