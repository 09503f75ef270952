"""Bytes, bytes without print, and the header."""

import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfbench.compiler import engine
from golfbench.judge.judge import Judge
from golfbench.score import proof, results
from golfbench.system.cache import Cache
from golfbench.workspace import solutions
from golfbench.workspace.layout import Workspace
from support import CACHE, HI, run

IOS = "#import<ios>\n"


@pytest.mark.parametrize(
    ("code", "output", "size", "without_print"),
    [
        (IOS + 'main(){puts("hi");}', "hi", 32, 21),
        (IOS + 'main(){for(int i=3;i--;)puts("hi");}', "hi\nhi\nhi", 49, 39),
        (IOS + 'main(){for(int i=3;i;)printf("%d",i--);}', "321", 53, 53),
        (IOS + 'main(){for(int i=3;i;printf("%d",i))--i;}', "210", 54, 40),
        (IOS + 'main(){for(int i=3;i--;)i%2&&puts("hi");}', "hi", 54, 45),
        ('int main(){"é";}', "", 17, 17),
        (IOS + 'main(){"//puts(1)";puts("//");}', "//", 44, 33),
        ("#import<iostream>\nmain(){std::cout<<1<<std::endl;}", "1", 50, 26),
        (IOS + 'int i;main(){puts("a");printf("%d",++i);printf("%d",i);}', "a\n11", 69, 44),
        (IOS + "main(){for(int i=9999;i--;)putchar(97);}", "a" * 9999, 53, 42),
        (IOS + 'main(){fputs("x",stderr);write(1,"a",1);}', "a", 54, 21),
    ],
    ids=lambda value: str(value)[-30:],
)
@pytest.mark.slow
def test_the_counting_table(space, code, output, size, without_print):
    extra = "#import<unistd.h>\n" * ("write" in code)
    space.write("expected/p/only.out", output)
    row = space.judge("p", extra + code + "\n", "score")
    assert (row["verdict"], row["score"]) == ("pass", size + len(extra))
    assert row["without_print"] == without_print + len(extra)


def test_a_proof_that_the_rank_does_not_need_is_given_up(hi, monkeypatch):
    monkeypatch.setattr(proof, "PATIENCE", 1e-6)
    monkeypatch.setenv("GOLF_CACHE", str(CACHE))
    hi.write("golfed/hi/v.cpp", f"{HI}//{hi.root}{time.time()}")
    home = Workspace(hi.root)
    loaded = Judge.load(home, "hi")
    assert (
        results.counted(loaded, results.judged(loaded, home.one_variant("hi/v"), 1), 1).count
        is None
    )
    (row,) = hi.rows("score")
    assert (row["score"], row["without_print"]) == (row["bytes"], None)
    assert "--explain waits" in hi.golf("score").stdout
    assert hi.rows("score", "--explain")[0]["without_print"] == row["bytes"] - len('puts("hi");')


@pytest.mark.parametrize(("call", "free"), [('printf("%d",i);i++;', 15), ('printf("%d",i++);', 0)])
@pytest.mark.slow
def test_writing_past_the_last_global_does_not_reach_the_proof(space, call, free):
    space.write("expected/p/only.out", "01")
    body = f"for(int k=8;--k;)k[&last]=1;for(int i=0;i<2;){{{call}}}"
    row = space.judge("p", f"{IOS}int last;main(){{{body}}}", "score")
    assert row["bytes"] - row["without_print"] == free


def test_what_is_left_must_compile(hi):
    row = hi.judge("hi", IOS + 'void p(){puts("hi");}main(){p();return!&p;}', "score")
    assert row["without_print"] == row["bytes"]
    assert "does not compile" in hi.golf("score", "--explain").stdout


@pytest.mark.slow
def test_explain_marks_what_is_free_and_says_why(space):
    space.write("expected/p/only.out", "a\n1")
    space.write("golfed/p/v.cpp", IOS + 'int i;main(){puts("a");i=printf("1");i||putchar(0);}')
    shown = space.golf("score", "--explain").stdout
    assert 'main(){«puts("a");»i=printf("1");i||«putchar(0)»;}' in shown
    assert '10 free: puts("a"); is a print statement' in shown
    assert 'printf("1") counts: its effect or its value is needed' in shown


@pytest.mark.slow
def test_check_never_builds_the_engine_or_the_proof(hi, tmp_path):
    hi.judge("hi", HI, GOLF_CACHE=str(tmp_path / "cache"))
    assert len(list(tmp_path.glob("cache/programs/*.bin"))) == 1
    assert len(list(tmp_path.glob("cache/tools/*.bin"))) == 2  # The runner and the junk stack.


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: b"\xef\xbb\xbf" + text,
        lambda text: text.removesuffix(b"\n"),
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n").removesuffix(b"\r\n"),
    ],
)
@pytest.mark.slow
def test_how_a_source_is_saved_changes_nothing(hi, save):
    clean = b"// Greets.\n\n// @portable\n" + HI.encode() + b"\n"
    row = hi.judge("hi", save(clean), "score")
    assert row == hi.judge("hi", clean, "score")
    assert (row["verdict"], row["bytes"], row["lines"]) == ("pass", len(HI), 2)


@pytest.mark.slow
def test_nul_and_invalid_bytes_are_compiled_and_counted(space):
    space.write("expected/p/only.out", b"\xff\x00\xfe")
    code = b'#import<ios>\nmain(){fwrite("\xff\x00\xfe",1,3,stdout);}'
    row = space.judge("p", code, "score")
    assert (row["verdict"], row["bytes"], row["without_print"]) == ("pass", len(code), 21)


def test_nothing_hides_in_the_header_or_the_name(space):
    space.write("expected/p/only.out", "a.cpp 2 ./a.out")
    code = IOS + 'main(int,char**v){printf("%s %d %s",__FILE__,__LINE__,*v);}'
    assert space.judge("p", "// one\n// two\n" + code)["verdict"] == "pass"
    assert space.judge("p", "// x\r#define A\n#ifdef A\n#error\n#endif\n")["bytes"] == 22


@pytest.mark.parametrize(
    ("header", "word"),
    [
        ("// @portible", "'portable'"),
        ("// @keys wasdd", "four"),
        ("// @keys waaa", "different"),
        ("// @input stdin", "args"),
        ("// @toolchain g++", "such as"),
        ("// @portable yes", "nothing"),
        ("// @portable\n//@portable", "twice"),
        ("// @driver ../x", "drivers"),
        ("// @driver absent", "absent.cpp"),
        ("// a trick \\", "backslash"),
        ("// a trick \\ ", "backslash"),
    ],
)
def test_a_bad_header_is_invalid(hi, header, word):
    row = hi.judge("hi", f"{header}\n{HI}")
    assert row["verdict"] == "invalid"
    assert word in row["failure"]["message"]


def test_only_the_top_comments_and_one_newline_are_free():
    parsed = solutions.parse(Path("v.cpp"), b"// @ is you\n\n//b\n x// @keys\n\n")
    assert (parsed.code, parsed.invalid) == (b" x// @keys\n", "")


@pytest.mark.slow
def test_without_cloc_the_column_is_left_out(hi, tmp_path):
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ("g++", "as", "ld"):
        (tools / name).symlink_to(run(["sh", "-c", f"command -v {name}"]).stdout.strip())
    assert hi.judge("hi", HI, "score", PATH=str(tools))["lines"] is None
    shown = hi.golf("score", PATH=str(tools)).stdout
    assert "install cloc" in shown
    assert "lines" not in shown


def test_failures_have_no_score_and_rank_last(hi):
    hi.write("golfed/hi/a-wrong.cpp", "int main(){}")
    hi.write("golfed/hi/long.cpp", HI + "  ")
    hi.write("golfed/hi/short.cpp", HI)
    ranked = [(row["variant"], row["score"]) for row in hi.rows("score")]
    assert ranked == [("short", 40), ("long", 42), ("a-wrong", None)]
    assert hi.golf("score").returncode == 1


def test_cloc_sees_no_comment_in_a_string(hi):
    assert hi.judge("hi", '#include<cstdio>\nint main(){"/*";\nputs("hi");}', "score")["lines"] == 3


# Statements, each with what is left of it once its printing is cut.
STATEMENTS = {
    b'puts("a;");': b"",
    b"std::cout<<x<<'}';": b"",
    b"if(x)putchar(1);": b"if(x);",
    b'x++,printf("%d",(x));': b"x++;",
    b'x=puts("");': b"x=0;",
    b'y="puts(1);";': b'y="puts(1);";',
    b"/*puts(1);*/": b"/*puts(1);*/",
    b"\n#define A puts(1);\n": b"\n#define A puts(1);\n",
    b'for(;x;puts("")){x--;}': b"for(;x;){x--;}",
}


@given(st.lists(st.sampled_from([*STATEMENTS]), max_size=12))
def test_the_cut_takes_the_printing_and_nothing_else(statements):
    source = b"main(){%s}" % b"".join(statements)
    left = engine.apply(source, engine.printing(Cache(CACHE), source, b"").cut)
    assert left == b"main(){%s}" % b"".join(map(STATEMENTS.get, statements))
