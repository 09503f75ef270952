"""No pass is luck or stale."""

import re

import pytest

from support import Space, c

BY_ADDRESS = '#include<cstdio>\nint main(int,char**v){puts((long)v&16?"hi":"ho");}'
TALK = """from golfbench.puzzle import *
def dialogue(launch, cases, rng):
    session = launch()
    yield Exchange("greets", session, "hi", session.read())
"""
# It fails on exactly one launch, whose number it counts in the file F.
ON_LAUNCH = 'FILE*f=fopen("F","a");fputc(0,f);fflush(f);puts(ftell(f)==N?"ho":"hi");'


@pytest.mark.parametrize("setting", ["", "batch = true"])
@pytest.mark.slow
def test_a_program_that_is_right_half_the_time_is_wrong(hi, setting):
    hi.write("reference/hi/puzzle.toml", setting)
    for _ in range(4):
        row = hi.judge("hi", BY_ADDRESS)
        assert row["verdict"] == "wrong"
        assert re.match(r"right on \d+ of \d+ runs", row["failure"]["message"])
        assert "stack" not in row["failure"]["message"]


@pytest.mark.parametrize(("setting", "rules"), [("", ""), ("batch = true", ""), ("", TALK)])
@pytest.mark.slow
def test_the_repeats_are_counted_however_slow_a_run_is(hi, tmp_path, setting, rules):
    hi.write("reference/hi/puzzle.toml", f"sandbox = false\n{setting}")
    hi.write("reference/hi/rules.py", rules)
    body = ON_LAUNCH.replace('"F"', f'"{tmp_path}/log"').replace("N", "50")
    hi.write("golfed/hi/v.cpp", c("usleep(20000);" + body))
    (row,) = hi.rows("check", "--jobs", "1")
    assert row["failure"]["message"].startswith("right on 49 of 50 runs")


@pytest.mark.parametrize("compiler", ["gcc", "clang", "tcc"])
@pytest.mark.parametrize(
    ("name", "flags", "line"),
    [
        ("../far away #$/h.h", "-include 'HERE/../far away #$/h.h'", ""),
        ("inc/h.hh", "-Iinc", '#include"h.hh"'),
        ("inc/deep/h", "-I.", "#include<inc/deep/h>"),
        ("../h.h", "-w", '#include"HERE/../h.h"'),
    ],
)
@pytest.mark.slow
def test_an_edited_header_is_seen(hi, compiler, name, flags, line):
    source = f"// @cxx {compiler}\n// @flags {flags}\n{line}\n#include<stdio.h>\n"
    hi.write("golfed/hi/v.c", source.replace("HERE", str(hi.root)) + "int main(){puts(W);}")
    for word, verdict in (("hi", "pass"), ("ho", "wrong"), ("hi", "pass")):
        hi.write(name, f'#define W "{word}"')
        assert hi.rows("score")[0]["verdict"] == verdict


def test_a_build_is_kept_while_its_headers_stay(hi, tmp_path):
    hi.write("cc", f'#!/bin/sh\necho >>{tmp_path}/log;exec g++ "$@"').chmod(0o755)
    hi.write("inc/h.hh", '#define W "hi"')
    source = '// @cxx ./cc\n// @flags -Iinc\n#include"h.hh"\n' + c("puts(W);")
    for _ in range(3):
        assert hi.judge("hi", source)["verdict"] == "pass"
    assert len((tmp_path / "log").read_text()) == 3 + 1  # It is asked for its version each time.


def test_each_workspace_is_judged_by_its_own_reference(tmp_path):
    for folder, word in (("one", "hi"), ("two", "ho"), ("one", "hu")):
        space = Space(tmp_path / folder)
        space.write("reference/common.h", f'#define W "{word}"')
        space.write("reference/p/a.cpp", '#include"../common.h"\nconst char*w=W;')
        space.write("reference/p/main.cpp", "extern const char*w;\n" + c("puts(w);"))
        space.golf("new", "p", "--inputs", "-", stdin=word)
        outputs = [path.read_text() for path in sorted(space.root.glob("expected/p/*.out"))]
        assert outputs[-1] == f"{word}\n"


@pytest.mark.parametrize(
    "body",
    [
        "int f(int n){return n?f(n-1)+1:0;}#int k=f(1e6);",
        "int f(){volatile char a[20<<20];return*a=0;}#f();",
        "int f(int n){return n<0?0:f(n+1)+1;}#f(0);",
    ],
)
@pytest.mark.slow
def test_a_stack_overflow_is_named(hi, body):
    function, call = body.split("#")
    source = function + "\n" + c(call + 'puts("hi");')
    assert "stack of 8 MiB, which stack_limit" in hi.judge("hi", source)["failure"]["message"]
    hi.write("reference/hi/puzzle.toml", "stack_limit = 100")
    assert hi.judge("hi", source)["verdict"] == ("crash" if "n+1" in body else "pass")


@pytest.mark.slow
def test_another_crash_does_not_blame_the_stack(hi):
    source = "char a[50<<20];\n" + c("for(char&k:a)k=1;*(volatile int*)0=0;")
    assert "stack" not in hi.judge("hi", source)["failure"]["message"]
