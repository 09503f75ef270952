"""The sites' rules."""

import pytest

from support import HI, assert_problem, c, run

EACH = "int main(int,char**v){%sfor(;*++v;){int n=atoi(*v);%s}%s}"
RIGHT = 'printf("%d\\n",n*2);'


def program(each=RIGHT, before="", after=""):
    return c("").partition("int main")[0] + EACH % (before, each, after)


@pytest.fixture
def hole(double):
    double.write("reference/double/puzzle.toml", 'site = "code.golf"')
    (double.root / "golfed/double/good.cpp").unlink()
    return double


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (program(), "pass"),
        (program(after="abort();"), "pass"),
        (program(after="return 1;"), "pass"),
        (program(RIGHT + "if(!v[2])abort();"), "crash"),
        (program('printf("%d",n*2);write(1,"\\n",1);'), "pass"),
        (program('printf("%d\\t\\r\\n",n*2);'), "pass"),
        (program('printf(" %d\\n",n*2);'), "wrong"),
        (program(after='puts("more");'), "wrong"),
        (program(before="if(**v-99|getchar()+1)return 0;"), "pass"),
        (program(after='printf("%131072s","");'), "output-limit"),
        (program().replace("int main", "main"), "compile-error"),
        (program(before="\n#ifdef __OPTIMIZE__\nreturn 0;\n#endif\n"), "wrong"),
        (program() + "//\0", "invalid"),
        (program().ljust(128 * 1024), "invalid"),
        (program() + "//\udcff", "invalid"),
        ("[](int n){return n*2;}", "invalid"),
    ],
    ids=lambda value: value.strip()[-44:].replace("\0", "").replace("\udcff", "ff"),
)
@pytest.mark.slow
def test_code_golf(hole, source, verdict):
    assert hole.judge("double", source)["verdict"] == verdict


def test_c_on_code_golf_is_tcc_with_the_maths_library(hole):
    hole.write(
        "golfed/double/v.c",
        'main(c,v)char**v;{for(;*++v;sqrt(c))printf("%d\\n",atoi(*v)*2*!!__TINYC__);}',
    )
    (row,) = hole.rows("score", "--explain")
    assert (row["verdict"], row["without_print"] < row["bytes"]) == ("pass", True)


def test_state_between_arguments_is_wrong_and_names_the_case(hole):
    failure = hole.judge("double", program('printf("%d\\n",s+=n*2);', before="int s=0;"))["failure"]
    assert "right alone, but not after the argument before it" in failure["message"]
    assert failure["case"] == f"n{failure['args'][-1]}" and len(failure["args"]) == 2
    assert hole.rows("check", "--case", failure["case"])[0]["failure"] == failure


def test_a_wrong_argument_is_named_and_shown_alone(hole):
    failure = hole.judge("double", program('printf(n-20?"%d\\n":"%d\\n\\n1\\n",n*2);'))["failure"]
    assert (failure["case"], failure["input"], "args" in failure) == ("n20", "20\n", False)
    assert hole.rows("check", "--case", "n1")[0]["verdict"] == "pass"


@pytest.mark.slow
def test_thousands_of_cases_go_together_in_an_order_that_follows_the_seed(hole, tmp_path):
    hook = "from golfbench.puzzle import *\n"
    hook += "cases=lambda r:[Case(n,f'{n}',f'{2*n}')for n in range(999,3499)]"
    hole.write("reference/double/rules.py", hook)
    hole.write("reference/double/puzzle.toml", 'site = "code.golf"\nsandbox = false')
    log = tmp_path / "log"
    hole.write(
        "golfed/double/v.cpp", program(before=f'fprintf(fopen("{log}","a"),"%s ",v[1]);fflush(0);')
    )
    orders = []
    for seed in "112":
        assert hole.rows("check", "--seed", seed, "--jobs", "1")[0]["verdict"] == "pass"
        orders.append(log.read_text().split())
        log.unlink()
    assert orders[0] == orders[1] != orders[2]
    assert len(set(orders[0])) == 4  # Two groups, each forwards and backwards.


def test_a_key_overrides_the_site(hole):
    hole.write(
        "reference/double/puzzle.toml", 'site = "code.golf"\ncxx = "g++"\nallow_crash = false'
    )
    assert hole.judge("double", program().replace("int main", "main"))["verdict"] == "pass"
    assert hole.judge("double", program(after="abort();"))["verdict"] == "crash"


def test_whitespace_alone_never_passes_on_code_golf(space):
    space.write("expected/p/a.out", "\n")
    space.write("reference/p/puzzle.toml", 'site = "code.golf"')
    assert space.judge("p", c('puts("");'))["verdict"] == "wrong"


def test_a_missing_compiler_says_how_to_install_it(hole, tmp_path):
    (tmp_path / "bin").mkdir()
    for name in ("g++", "as", "ld"):
        (tmp_path / "bin" / name).symlink_to(run(["sh", "-c", f"command -v {name}"]).stdout.strip())
    for name, package in (("v.cpp", "clang"), ("w.c", "tcc")):
        hole.write(f"golfed/double/{name}", HI)
        done = hole.golf("check", f"double/{name}", PATH=str(tmp_path / "bin"))
        assert_problem(done, f"'sudo apt install {package}'")


@pytest.mark.parametrize(
    ("site", "body", "verdict"),
    [
        ("stackexchange", 'puts("a\\nb");fflush(0);abort();', "pass"),
        ("anagol", 'printf("a\\r\\nb \\t\\n\\n"+__OPTIMIZE__-1);', "pass"),
        ("anagol", 'puts("a \\nb");', "wrong"),
        ("anagol", 'puts("a\\nb");putchar(0);', "pass"),
        ("anagol", '[]{puts("a\\nb");}();', "compile-error"),
        ("anagol", 'if(lseek(0,0,0)<0&&getchar()==49&&getchar()<0)puts("a\\nb");', "pass"),
        ("anagol", 'usleep(1300000);puts("a\\nb");', "timeout"),
    ],
)
@pytest.mark.slow
def test_the_other_sites(space, site, body, verdict):
    for number in range(3):
        space.write(f"expected/p/{number}.in", "1")
        space.write(f"expected/p/{number}.out", "a\nb\n")
    space.write("reference/p/puzzle.toml", f'site = "{site}"')
    assert space.judge("p", c(body))["verdict"] == verdict


@pytest.mark.slow
def test_a_hole_starts_from_an_empty_workspace_and_its_output(space):
    assert space.golf("init", ".", "--empty").returncode == 0
    assert_problem(space.golf("check"), "no puzzles")
    space.golf("new", "hole", "--site", "code.golf", "--output", "-", stdin="\ufeffhi\r\n")
    assert [(row["verdict"], row["cases"]) for row in space.rows("check")] == [("wrong", 1)]
    assert space.judge("hole", HI)["verdict"] == "pass"
    space.golf("new", "echo", "--site", "code.golf", "--cases", "-", stdin="a b -> a b\nc -> c")
    assert space.rows("check", "echo")[0]["verdict"] == "pass"
    assert space.golf("play", "echo/first", stdin="x\ny z\n").stdout == "x\ny z\n"
    assert_problem(space.golf("new", "p", "--site", "codegolf"), "'code.golf'")


@pytest.mark.slow
def test_characters_are_shown_where_they_differ_and_can_rank(hi):
    hi.write("golfed/hi/ascii.cpp", HI + "//abc")
    assert "chars" not in hi.golf("score").stdout + hi.golf("check").stdout
    hi.write("golfed/hi/wide.cpp", HI + "//€€")
    assert [(row["variant"], row["bytes"], row["chars"]) for row in hi.rows("score")] == [
        ("ascii", 45, 45),
        ("wide", 48, 44),
    ]
    assert "48 bytes        1 case  44 chars" in hi.golf("check").stdout
    hi.write("reference/hi/puzzle.toml", 'rank = "chars"')
    assert [(row["variant"], row["score"]) for row in hi.rows("score")] == [
        ("wide", 44),
        ("ascii", 45),
    ]
    assert hi.golf("export", "hi/wide").stdout.startswith("# C++ (gcc), 48 bytes, 44 characters\n")


def test_a_site_gets_no_print_proof_unless_it_is_asked_for(hi):
    hi.write("reference/hi/puzzle.toml", 'site = "stackexchange"')
    assert hi.judge("hi", HI, "score")["without_print"] is None
    assert "print" not in hi.golf("score").stdout
    assert hi.rows("score", "--explain")[0]["without_print"] == 29
