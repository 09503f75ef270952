"""Programs that misbehave, the limits, and checks that are interrupted or overlap."""

import json
import os
import signal

import pytest

from golfbench.compiler import build, toolchain
from golfbench.compiler.messages import CompileError
from golfbench.system import limits
from golfbench.system.cache import Cache
from support import CACHE, HI, c, eventually

GREET = 'puts("hi");fflush(stdout);'


@pytest.mark.parametrize(
    ("source", "verdict", "word"),
    [
        (c(GREET + "for(;;);"), "timeout", "2 s"),
        (c(GREET + "sleep(99);"), "timeout", "2 s"),
        (c(GREET + "close(1);close(2);sleep(99);"), "timeout", "2 s"),
        (c(GREET + "raise(SIGSTOP);"), "timeout", "2 s"),
        (c(GREET + 'for(;;)fputs("noise",stderr);'), "timeout", "2 s"),
        (c(GREET + "*(volatile int*)0=0;"), "crash", "SIGSEGV"),
        (c(GREET + "raise(SIGKILL);"), "crash", "SIGKILL"),
        (c(GREET + "raise(SIGPIPE);"), "crash", "SIGPIPE"),
        (c(GREET + "for(;;)new char[1<<27];"), "crash", "memory limit of 1 GiB"),
        (c(GREET + "*(volatile char*)malloc(1<<30)=0;"), "crash", "memory limit of 1 GiB"),
        (c(GREET + 'for(FILE*f=fopen("x","w");;)fputs("abcdefgh",f);'), "crash", "8 MiB"),
    ],
    ids=lambda value: value[-28:],
)
@pytest.mark.slow
def test_the_right_output_and_then_trouble(hi, source, verdict, word):
    row = hi.judge("hi", source)
    assert (row["verdict"], row["failure"]["got"]) == (verdict, "hi\n")
    assert word in row["failure"]["message"]


@pytest.mark.slow
def test_a_flood_meets_the_output_limit(hi):
    row = hi.judge("hi", c('for(;;)puts("a");'))
    assert row["verdict"] == "output-limit"
    assert "8 MiB" in row["failure"]["message"]
    assert len(hi.golf("check").stdout.splitlines()) < 40


def test_a_huge_global_gets_a_hint(hi):
    row = hi.judge("hi", "char a[1500000000];int main(){return a[9];}")
    assert "global data does not fit in the memory limit" in row["failure"]["message"]


@pytest.mark.slow
def test_the_compilers_limits_are_named(hi):
    assert "2 GiB" in hi.judge("hi", '#include"/dev/zero"')["failure"]["message"]
    assert "1 MiB" in hi.judge("hi", HI.ljust((1 << 20) + 1))["failure"]["message"]
    for size in (1 << 19, 1 << 20):  # The warning about main makes gcc quote the line.
        assert hi.judge("hi", HI.replace("int ", "").ljust(size))["verdict"] == "pass"
    assert limits.COMPILE.seconds == 30
    fifo = hi.root / "never-written"
    os.mkfifo(fifo)
    with pytest.raises(CompileError, match="limit of 0.2 s"):
        source, short = f'#include"{fifo}"'.encode(), limits.Limits(seconds=0.2)
        build.invoke(Cache(CACHE), toolchain.find("g++"), ["a.cpp"], source, short)


def test_every_run_has_its_limits_and_an_empty_folder(space):
    for number in range(200):
        space.write(f"expected/p/{number}.out", "1073741824 -1")
    body = 'rlimit r;getrlimit(RLIMIT_AS,&r);printf("%ld %d",r.rlim_cur,access("x",0));'
    row = space.judge("p", "#include<sys/resource.h>\n" + c(body + 'fopen("x","w");'))
    assert (row["verdict"], row["cases"]) == ("pass", 200)
    assert not (space.root / "x").exists()


def test_a_variant_stops_at_its_first_timeout(double, tmp_path):
    double.write("reference/double/puzzle.toml", "time_limit = 0.5\nsandbox = false")
    row = double.judge("double", c(f'fputc(65,fopen("{tmp_path}/log","a"));fflush(0);pause();'))
    assert "0.5 s" in row["failure"]["message"]
    assert (tmp_path / "log").read_text() == "A"


@pytest.mark.parametrize("echo", [False, True])
@pytest.mark.slow
def test_a_megabyte_of_input(space, echo):
    text = "0123456789abcde\n" * 65536
    space.write("expected/p/big.in", text)
    space.write("expected/p/big.out", text * echo)
    assert space.judge("p", c("for(int k;~(k=getchar());)putchar(k);" * echo))["verdict"] == "pass"


@pytest.mark.parametrize("escape", ["", "setsid();", "setsid();if(fork())return 0;"])
def test_a_child_that_outlives_its_parent_is_ended(hi, marked, escape):
    child = escape + marked.statement + GREET + 'write(p[1],"",1);pause();'
    body = f"int p[2];pipe(p);if(!fork()){{{child}}}read(*p,p,1);"
    assert hi.judge("hi", c(body))["verdict"] == "pass"
    assert not marked.pids()


@pytest.mark.parametrize("command", ["check", "score", "export"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.slow
def test_an_interrupted_check_leaves_nothing_and_spoils_nothing(
    hi, tmp_path, marked, command, number
):
    hi.write("reference/hi/puzzle.toml", "time_limit = 1000")
    hi.write("golfed/hi/v.cpp", c("fork();" + marked.statement + "pause();"))
    (tmp_path / "tmp").mkdir()
    with hi.start(command, "hi/v", TMPDIR=str(tmp_path / "tmp")) as running:
        eventually(lambda: len(marked.pids()) == 2)
        os.killpg(running.pid, number)
        assert running.communicate(timeout=60) == (b"", b"")
    assert running.returncode == (-number if number == signal.SIGKILL else 130)
    assert not marked.pids()
    assert not list((tmp_path / "tmp").iterdir())
    assert hi.judge("hi", HI)["verdict"] == "pass"


@pytest.mark.slow
def test_checks_at_once_agree(double):
    cold = {"GOLF_CACHE": str(double.root / "build/.cache")}
    for running in [double.start("check", "--json", **cold) for _ in range(4)]:
        assert json.loads(running.communicate(timeout=120)[0])["variants"][0]["verdict"] == "pass"
    assert len(list((double.root / ".golf/history/double/good").iterdir())) == 1


def test_an_edit_that_keeps_the_size_and_time_is_seen(hi):
    assert hi.judge("hi", HI, "score")["verdict"] == "pass"
    path = hi.root / "golfed/hi/v.cpp"
    before = path.stat()
    path.write_text(HI.replace("hi", "ho"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert hi.rows("score")[0]["verdict"] == "wrong"
    assert b"ho\0" in (hi.root / "build/hi/v").read_bytes()
    assert hi.judge("hi", "broken")["verdict"] == "compile-error"
    assert not (hi.root / "build/hi/v").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("expected/hi/greets.out", "ho\n"),
        ("expected/hi/greets.in", "x\n"),
        ("expected/hi/more.out", "ho\n"),
        ("reference/hi/puzzle.toml", 'flags = "-DBAD"'),
        ("reference/hi/puzzle.toml", 'compare = "exact"'),
        ("reference/hi/puzzle.toml", 'cxx = "clang++"'),
        (
            "reference/hi/rules.py",
            "from golfbench.puzzle import *\ncases=lambda r:[Case('c','','')]",
        ),
    ],
)
@pytest.mark.slow
def test_a_stored_verdict_does_not_outlive_a_change(hi, name, text):
    source = c('\n#if!BAD&&!__clang__\nif(getchar()<0)printf("hi");\n#endif\n')
    assert hi.judge("hi", source, "score")["verdict"] == "pass"
    hi.write(name, text)
    assert hi.rows("score")[0]["verdict"] == "wrong"


@pytest.mark.parametrize("hook", ["cases", "nearest"])
@pytest.mark.slow
def test_a_stored_verdict_does_not_outlive_a_file_that_a_hook_reads(hi, hook):
    word = hi.write("reference/hi/word" if hook == "nearest" else "elsewhere/word", "hi")
    read = f"open({str(word)!r}).read()"
    rules = {"cases": f"lambda rng: [Case('c', 'x', {read})]", "nearest": f"lambda *_: {read}"}
    hi.write("reference/hi/rules.py", f"from golfbench.puzzle import *\n{hook} = {rules[hook]}")
    hi.write("expected/hi/greets.out", "hello" if hook == "nearest" else "hi")
    assert hi.judge("hi", HI, "score")["verdict"] == "pass"
    word.write_text("ho")
    assert hi.rows("score")[0]["verdict"] == "wrong"


def test_a_compiler_replaced_under_its_name_is_seen(hi):
    wrapper = hi.write("my cxx", '#!/bin/sh\nexec g++ -DWORD=\\"hi\\" "$@"\n')
    wrapper.chmod(0o755)
    assert hi.judge("hi", c("puts(WORD);"), "score", CXX=str(wrapper))["verdict"] == "pass"
    wrapper.write_text(wrapper.read_text().replace("hi", "ho"))
    assert hi.rows("score", CXX=str(wrapper))[0]["verdict"] == "wrong"


def test_a_failed_check_undoes_a_stored_pass(hi, tmp_path):
    assert hi.judge("hi", c(f'if(access("{tmp_path}/x",0))puts("hi");'), "score")["score"]
    (tmp_path / "x").touch()
    assert hi.rows("check")[0]["verdict"] == "wrong"
    assert hi.rows("score")[0]["verdict"] == "wrong"
