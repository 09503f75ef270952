"""On code.golf, programs meet the site's C library, and C is laid out as tcc -run lays it out."""

import pytest

from golfbench.compiler import musl
from golfbench.system.errors import Problem

FIZZ = 'main(i){for(;i<4;i++)printf(i%3?"%d\n":"Fizz\n",i);}'


@pytest.fixture
def hole(space):
    space.write("reference/p/puzzle.toml", 'site = "code.golf"')
    space.write("expected/p/a.out", "1\n2\nFizz\n")
    return space


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ('main(){printf("%d %d %d",puts("a"),isalpha(65),rand());}', "a\n0 1 0"),
        ('main(c,v)char**v;{puts(*v);printf("%d",getchar());}', "-\n-1"),
        ('main(){int(*f)()="j*X\\xc3";printf("%d",f());}', "42"),
        ('a[1],b;main(){a[1]=5;printf("%d",b);}', "5"),
        ('a[1<<26];main(){a[1<<25]=7;puts("ok");}', "ok"),
        ('main(){printf(0);puts("ok");}', None),
        ('s;main(){s="ok";puts(s);}', None),
        ('a[1];main(i){for(i=0;i<50;)a[i++]=7;puts("ok");}', None),
    ],
)
@pytest.mark.slow
def test_c_behaves_as_it_does_there(hole, source, output):
    hole.write("expected/p/a.out", output or "ok")
    row = hole.judge("p", source, suffix=".c")
    assert row["verdict"] == ("pass" if output else "crash"), row
    assert "unmatched" not in row


def test_the_machines_own_library_is_a_setting_away(hole):
    hole.write("reference/p/puzzle.toml", 'site = "code.golf"\nlibc = "glibc"')
    assert hole.judge("p", FIZZ.replace("{", "{printf(0);"), suffix=".c")["verdict"] == "pass"


@pytest.mark.parametrize("compiler", ["clang++", "g++"])
@pytest.mark.slow
def test_cpp_runs_on_musl_and_says_what_stays_unmatched(hole, compiler):
    source = (
        f"// @cxx {compiler}\n#include<iostream>\n#include<sstream>\nint main(){{int n;"
        'std::istringstream("2")>>n;try{throw"Fizz";}catch(const char*s){'
        'std::cout<<rand()+1<<"\\n"<<n*1.<<"\\n"<<s;}}'
    )
    row = hole.judge("p", source)
    assert (row["verdict"], "libstdc++" in row["unmatched"]) == ("pass", True), row
    assert "may differ on the site" in " ".join(hole.golf("check").stdout.split())


def test_the_junk_stack_and_the_place_of_a_crash_follow(hole):
    lucky = 'main(){char a[60000];puts(a[9]?"":"1\n2\nFizz");}'
    assert "junk" in hole.judge("p", lucky, suffix=".c")["fragile"]
    row = hole.judge("p", "z;main(n){n++;n=7/z;n--;}", suffix=".c", command="check")
    assert 14 < row["failure"]["column"] < 21


def test_without_musl_there_is_no_verdict(monkeypatch, tmp_path):
    monkeypatch.setattr(musl, "LOADER", tmp_path / "none")
    with pytest.raises(Problem, match="apt install musl-dev"):
        musl.flags(is_cpp=False)


def test_a_string_may_hold_a_newline(hole):
    path = hole.write(
        "golfed/p/v.c", '#define P printf(i%3?"%d \n"\n' + FIZZ.replace('printf(i%3?"%d\n"', "P")
    )
    size = len(path.read_text())
    assert f"still counts {size} bytes" in hole.golf("fmt", "p/v").stdout
    assert [(row["verdict"], row["bytes"]) for row in hole.rows("check")] == [("pass", size)]
    hole.write("golfed/p/v.c", FIZZ)
    assert hole.rows("score", "--explain")[0]["without_print"] == len("main(i){for(;i<4;i++);}")


@pytest.mark.slow
def test_the_shrinker_leans_on_nothing_that_musl_lacks(hole):
    hole.write(
        "golfed/p/v.c",
        'main(i){for(;i<4;i++){if(i%3==0)printf("Fizz");else printf("%d",i);puts("");}}',
    )
    assert hole.rows("shrink", "p/v", "--steps", "10", "--seed", "1")[0]["file"]
    assert [row["verdict"] for row in hole.rows("check")] == ["pass", "pass"]
