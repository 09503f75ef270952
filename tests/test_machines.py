"""Machines that differ from the developers': each thing works, or its cause is named."""

import sys

import pytest

from support import GOLF, HI, ROOT, assert_problem, c, run

HIDES_CHILDREN = """#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>
int access(const char* path, int mode) {
    int (*real)(const char*, int) = dlsym(RTLD_NEXT, "access");
    return strstr(path, "/children") ? -1 : real(path, mode);
}"""
PLAIN_C = '#include<stdio.h>\nint main(){puts("hi");}'


def started_after(script, *words, cwd=None):
    """Runs the launcher in a Python that the script has changed."""
    launch = f"import runpy,sys;sys.argv={[GOLF[1], *words]};runpy.run_path(sys.argv[0])"
    return run([sys.executable, "-c", f"{script}\n{launch}"], cwd, XDG_CACHE_HOME="", GOLF_CACHE="")


@pytest.mark.slow
def test_a_kernel_that_lists_no_children(hi, tmp_path, marked):
    shim = tmp_path / "shim.so"
    run(["gcc", "-xc", "-", "-shared", "-fPIC", "-o", shim], stdin=HIDES_CHILDREN)
    hi.write("reference/hi/puzzle.toml", "time_limit = 0.3")
    source = c(f"if(!fork())setsid(),fork();{marked.statement}for(;;);")
    assert hi.judge("hi", source, LD_PRELOAD=str(shim))["verdict"] == "timeout"
    assert not marked.pids()


def test_another_c_library_gives_the_same_count_and_a_place(hi):
    hi.write("golfed/hi/v.c", PLAIN_C)
    (row,) = hi.rows("score", CC="musl-gcc")
    assert (row["bytes"] - row["without_print"], row.get("fragile")) == (len('puts("hi");'), None)
    hi.write("golfed/hi/v.c", "int z;\nint main(){return 1/z+7/z;}")
    assert hi.rows("check", CC="musl-gcc")[0]["failure"]["line"] == 2


def test_a_proof_that_cannot_be_built_gives_no_count(hi):
    script = '#!/bin/sh\ncase "$*" in *proof.hpp*) echo "error: no such library">&2;exit 1;esac\n'
    hi.write("cc", script + 'exec g++ "$@"').chmod(0o755)
    hi.write("golfed/hi/v.cpp", f"// @cxx ./cc\n{HI}")
    assert_problem(hi.golf("score"), "the print proof cannot run", "no such library")


def test_another_system_gets_one_line():
    script = "import os,sys;sys.platform='darwin';del os.sched_getaffinity"
    assert_problem(started_after(script, "--help"), "needs Linux", "WSL")


def test_no_home_folder(tmp_path):
    script = "import os,pwd;os.environ.pop('HOME',0);pwd.getpwuid=lambda _:{}[0]"
    assert_problem(started_after(script, "find", "1=2", cwd=tmp_path), "HOME or GOLF_CACHE")


def test_an_ascii_locale(space):
    space.write("expected/p/é.args", '["café"]')
    space.write("expected/p/é.out", "caféü")
    source = '// @flags \'-DU="ü"\'\n#include<cstdio>\nint main(int,char**v){printf("%s"U,v[1]);}'
    source = source.replace('"U', '" U')
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert space.judge("p", source, **locale)["verdict"] == "pass"


def test_ctrl_c_while_it_starts():
    script = """import os,sys
def interrupt(event, details):
    if event == "import" and details[0] == "argparse": os.kill(os.getpid(), 2)
sys.addaudithook(interrupt)"""
    done = started_after(script, "check", cwd=ROOT)
    assert (done.returncode, done.stderr) == (130, "")


def test_a_paste_that_is_nested_too_deeply(space):
    done = space.golf("new", "p", "--cases", "-", stdin="[" * 600 + "]" * 600 + " -> 1\n[] -> 0")
    assert done.returncode == 0 or "nested too deeply" in done.stderr
    space.write("expected/q/a.in", "[" * 600 + "]" * 600)
    space.write("expected/q/a.out", "1")
    space.write("golfed/q/v.cpp", "[](auto v){return 1;}")
    assert_problem(space.golf("check", "q"), "nested too deeply")
