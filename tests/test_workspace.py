"""Puzzles as data: fixtures, settings, hooks, targets, and what is said when they are at fault."""

import json
import shutil

import pytest

from support import DOUBLE, GOLF, HI, ROOT, Space, assert_problem, c, run

HOOK = "from golfbench.puzzle import *\n"


def test_two_folders_make_a_puzzle(double):
    report = json.loads(run([*GOLF, "check", "--json"], double.root / "golfed/double").stdout)
    row = {"puzzle": "double", "variant": "good", "verdict": "pass", "cases": 3, "bytes": 67}
    row |= {"chars": 67, "language": "c++"}
    assert report == {"toolchain": report["toolchain"], "seed": 1, "variants": [row]}
    assert run([double.root / "build/double/good"], stdin="4").stdout == "8"


@pytest.mark.parametrize(
    "target", ["double", "double/", "double/good", "double/good.cpp", "golfed/double/good.cpp"]
)
def test_ways_to_name_a_variant(double, target):
    assert [row["variant"] for row in double.rows("check", target, target)] == ["good"]


def test_files_saved_on_windows(space):
    space.write("expected/p/a.in", b"\xef\xbb\xbfa\r\nb")
    space.write("expected/p/a.out", b"\xef\xbb\xbfa\r\nb\r\n")
    space.write("reference/p/puzzle.toml", b'\xef\xbb\xbf# x\r\ncompare = "exact"\r\n')
    assert space.judge("p", c("for(int k;~(k=getchar());)putchar(k);"))["verdict"] == "pass"


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("expected/double/n1.out", "2\n".encode("utf-16"), ["UTF-16"]),
        ("expected/double/lonely.in", "1\n", ["lonely.out"]),
        ("expected/double/x.ans", "1\n", ["not be judged"]),
        ("expected/double/n1.args", "[1]", ["list of strings"]),
        ("expected/double/n1.args", "a b", ["JSON"]),
        ("reference/double/puzzle.toml", "titel = 'x'", ["titel", "'title'"]),
        ("reference/double/puzzle.toml", "rank = 'lines'", ["without-print"]),
        ("reference/double/puzzle.toml", "time_limit = true", ["time_limit"]),
        ("reference/double/puzzle.toml", "time_limit = nan", ["time_limit"]),
        ("reference/double/puzzle.toml", "tolerance = 1e6", ["relative tolerance of 1 or more"]),
        ("reference/double/puzzle.toml", "tolerance = {relative = 1}", ["absolute = N"]),
        ("reference/double/puzzle.toml", "title = x\n", ["line 1"]),
        ("reference/double/puzzle.toml", "title = 'é'".encode("latin-1"), ["UTF-8"]),
        ("reference/double/puzzle.toml", "title = 'x'".encode("utf-16"), ["UTF-16"]),
        ("reference/double/puzzle.toml", "cxx = 'no-such++'", ["no-such++"]),
        ("reference/double/puzzle.toml", "flags = '-fno-such'", ["-fno-such"]),
        ("reference/double/puzzle.toml", "flags = '-c'", ["not a program"]),
        ("expected/double/n1.args", '["\\ud83d"]', ["surrogate"]),
        ("reference/double/rules.py", "\nraise ValueError('a\\nb')", [":2", "ValueError"]),
        ("reference/double/rules.py", "def cases(rng):\n yield 1/0", [":2", "ZeroDivision"]),
        ("reference/double/rules.py", "def cases(rng):\n return [1]", ["Case"]),
        ("reference/double/rules.py", "def cases(:", ["SyntaxError"]),
        ("reference/double/rules.py", "import sys\nsys.exit(0)", ["SystemExit"]),
        ("reference/double/rules.py", "def dialogue(*_):\n return []", ["nothing"]),
        ("reference/double/rules.py", "def dialogue(launch,*_):\n launch().x", ["AttributeError"]),
        ("golfed/double/reference.cpp", HI, ["no variant may be named"]),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_faulty_workspace_is_one_line_with_the_file(double, name, data, words):
    double.write(name, data)
    assert_problem(double.golf("check"), name, *words)


def test_other_faults(double, tmp_path):
    assert_problem(double.golf("check", "duoble"), "'double'")
    assert_problem(double.golf("check", "double/god"), "'double/good'")
    assert_problem(double.golf("check", "good"), "'double/good'")
    assert_problem(double.golf("check", "--case", "n30"), "'n300'")
    assert_problem(double.golf("chekc"), "'check'")
    assert_problem(double.golf("check", "--jobs", "0"), "--jobs")
    assert_problem(double.golf("check", PATH="/nowhere"), "g++", "not found")
    assert_problem(double.golf("check", CXX="true"), "CXX")
    assert_problem(run([*GOLF, "check"], tmp_path), "workspace")
    double.write("reference/double/rules.py", "def nearest(case, output):\n return None")
    double.write("golfed/double/bad.cpp", HI)
    assert_problem(double.golf("check"), "rules.py")
    double.write("golfed/empty/v.cpp", HI)
    assert_problem(double.golf("check", "empty"), "expected/empty", "no cases")


@pytest.mark.parametrize("target", ["zzzzqq", "double/zzzzqq", "zzzzqq/good"])
def test_a_name_is_suggested_only_when_it_is_close(double, target):
    done = double.golf("check", target)
    assert_problem(done, "no such puzzle or variant")
    assert "nearest" not in done.stderr


def test_make_passes_a_case_on(double):
    double.write("golfed/double/good.cpp", DOUBLE.replace("n*2", "n+1"))
    make = ["make", "-f", ROOT / "Makefile", "check", f"GOLF={' '.join(GOLF)}"]
    assert "1 case" in (done := run([*make, "CASE=n1"], double.root)).stdout
    assert done.returncode == 0
    assert "case n300" in run([*make, "CASE=n300"], double.root).stdout


def test_generated_cases_that_share_a_name_are_all_replayed_by_it(double):
    hook = "cases = lambda rng: [Case('twin', '4', '8'), Case('twin', '5', '11')]"
    double.write("reference/double/rules.py", HOOK + hook)
    (row,) = double.rows("check", "--case", "twin")
    assert (row["cases"], row["failure"]["input"]) == (2, "5")


def test_a_reference_that_fails_is_not_a_variants_fault(double):
    double.write("reference/double/main.cpp", HI)
    assert_problem(double.golf("check"), "reference/double", "wrong")
    assert double.golf("check", "double/good").returncode == 0


@pytest.mark.parametrize(
    ("compare", "passing"),
    [("lines", ["a b\\n", "a b  \\n \\n"]), ("exact", ["a b\\n"]), ("tokens", None)],
)
@pytest.mark.slow
def test_comparisons(space, compare, passing):
    outputs = ["a b\\n", "a b  \\n \\n", " a b", "a\\tb", "a b\\r\\n", "\\na b", "ab"]
    space.write("expected/p/a.out", "a b\n")
    space.write("reference/p/puzzle.toml", f'compare = "{compare}"')
    for number, output in enumerate(outputs):
        space.write(f"golfed/p/{number}.cpp", c(f'printf("{output}");'))
    verdicts = zip(outputs, space.rows("check"), strict=True)
    assert [text for text, row in verdicts if row["verdict"] == "pass"] == (passing or outputs[:-1])


def test_arguments_compiler_and_flags_mirror_a_site(space):
    space.write("expected/p/a.args", '["two words", "", "$é"]')
    space.write("expected/p/a.out", "two words||$é|7")
    space.write("reference/p/puzzle.toml", 'cxx = "clang++"\nflags = ["-DN=7"]')
    body = 'for(;*++v;)printf("%s|",*v);printf("%d",N*__clang__);'
    space.write("golfed/p/v.cpp", f"#include<cstdio>\nint main(int,char**v){{{body}}}")
    report = json.loads(space.golf("check", "--json").stdout)
    assert report["variants"][0]["verdict"] == "pass"
    assert report["toolchain"].startswith("clang++-") and report["toolchain"].endswith(" -DN=7")
    assert space.rows("check", CXX="g++")[0]["verdict"] == "compile-error"


def test_a_variant_for_another_toolchain_is_skipped_only_if_it_fails(hi):
    assert hi.judge("hi", f"// @toolchain g++-1 vax unix\n{HI}")["verdict"] == "pass"
    row = hi.judge("hi", "// @toolchain g++-1 vax unix\nint main(){}")
    assert row["verdict"] == "skipped"
    assert "g++-1 vax unix" in row["failure"]["message"]
    here = json.loads((done := hi.golf("check", "--json")).stdout)["toolchain"]
    assert done.returncode == 0
    assert hi.judge("hi", f"// @toolchain {here}\nint main(){{}}")["verdict"] == "wrong"
    assert hi.rows("check", CXX="g++ -O2")[0]["verdict"] == "skipped"
    fixed = run(["setarch", "-R", *GOLF, "check", "--json"], hi.root)
    assert fixed.stderr.startswith("setarch") or "no-aslr" in json.loads(fixed.stdout)["toolchain"]


def test_generated_cases_follow_the_seed_and_can_be_replayed(double):
    hook = "def cases(rng):\n print('noise')\n for _ in 'ab':\n  n=rng.randrange(999,9999)\n"
    double.write("reference/double/rules.py", HOOK + hook + "  yield Case('r',f'{n}\\n',f'{2*n}')")
    row = double.judge("double", DOUBLE.replace("n*2", "n*2%999"))
    assert (row["cases"], row["failure"]["failed"]) == (5, 2)
    (other,) = double.rows("check", "double/v", "--seed", "2")
    assert other["failure"]["input"] != row["failure"]["input"]
    (replay,) = double.rows("check", "double/v", "--seed", "2", "--case", other["failure"]["case"])
    assert replay["failure"]["input"] == other["failure"]["input"]


def test_a_puzzle_of_ones_own_can_be_interactive(space):
    talk = "def dialogue(launch, cases, rng):\n s=launch()\n s.send('21\\n')\n"
    space.write("reference/p/rules.py", HOOK + talk + " yield Exchange('ask', s, '42', s.read())")
    assert space.judge("p", DOUBLE.replace('"%d",n', '"%d\\n",n'))["verdict"] == "pass"
    assert space.judge("p", HI)["failure"]["input"] == "21\n"
    assert space.judge("p", c("abort();"))["verdict"] == "crash"


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("#import<ios>\n[](int n){return n*2;}", "pass"),
        ("int k=2;[](int n){return n*k;}//", "pass"),
        ("int f(int n){return n*2;}", "pass"),
        ("int k=2;int f(int n){return n*k++;}", "wrong"),
        ('int f(int n){return atoi("2")*n;}', "compile-error"),
    ],
)
@pytest.mark.slow
def test_function_answers(double, answer, verdict):
    driver = c('int n;scanf("%d",&n);f(n);printf("%d",f(n));')
    double.write("reference/double/drivers/twice.cpp", driver)
    row = double.judge("double", f"// @driver twice\n{answer}\n", "score")
    assert (row["verdict"], row["bytes"]) == (verdict, len(answer))
    table = double.golf("score").stdout.splitlines()
    assert [line.split()[:2] for line in table[2:4]] == [["1", "good"], ["functions"]]


@pytest.mark.slow
def test_the_shipped_driver_needs_a_reusable_function(shipped):
    plain = (ROOT / "tests/data/plain/scale.cpp").read_text()
    function = plain.replace("int main()", "void f(char* a, char* b)")
    function = "// @driver strings\n" + function.replace("getchar()) != '\\n'", "*(side?b:a)++)")
    assert shipped.judge("scale", function)["verdict"] == "wrong"
    reset = function.replace("int weight[2]", "memset(text, 0, sizeof text); int weight[2]")
    assert shipped.judge("scale", reset)["verdict"] == "pass"


@pytest.mark.slow
def test_odd_names_stay_text_in_every_command(tmp_path):
    odd = "é '$(shell touch pwned)\" `x`: $HOME"
    space = Space(tmp_path / f"space {odd}")
    shutil.copy(ROOT / "Makefile", space.root)
    shutil.copytree(ROOT / "harness", space.root / "harness")
    assert space.golf("new", odd, "--cases", "-", stdin="1 -> 2").returncode == 0
    space.write(f"golfed/{odd}/{odd}.cpp", DOUBLE)
    for goal in ("check", "score", "play"):
        command = ["make", goal, f"PUZZLE={odd}", f"VARIANT={odd}"]
        done = run(command, space.root, "1\n", GOLF_CACHE="")
        assert done.returncode == 0, done.stderr
    assert done.stdout == "2"
    for command in ("history", "export"):
        assert "67" in space.golf(command, f"{odd}/{odd}").stdout
    replay = space.golf("check", f"{odd}/first").stdout.split("replay: ")[1].splitlines()[0]
    assert run(["sh", "-c", replay], space.root).returncode == 1
    space.write("expected/nethack/.keep", "")
    for part in ("reference/nethack", "golfed/nethack"):
        shutil.copytree(ROOT / part, space.root / part)
    assert space.rows("check", "nethack/portable", GOLF_CACHE="")[0]["verdict"] == "pass"
    assert not list(tmp_path.rglob("pwned"))
