"""Trouble with the machine is never a verdict or a count, and is never cached."""

import json
import os
import sys

import pytest

from golfbench.system.cache import Cache, Shelf, digest
from support import (
    DOUBLE,
    GOLF,
    HI,
    ROOT,
    assert_problem,
    c,
    eventually,
    isolated,
    run,
)

pytestmark = pytest.mark.slow

ONE_CORE = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]


def burns(seconds):
    return "#include<ctime>\n" + c(f'while(clock()<{seconds}*CLOCKS_PER_SEC);puts("hi");')


def unique(source, space):
    """A program that the shared cache has not met."""
    return f"{source}//{digest(space.root, os.urandom(8))}"


def verdicts(done):
    return {row["variant"]: row["verdict"] for row in json.loads(done.stdout)["variants"]}


def test_a_python_without_the_newer_system_calls(double):
    lacking = "import os;del os.memfd_create,os.pidfd_open" * hasattr(os, "pidfd_open")
    start = f"import sys;sys.modules['ctypes']=None;sys.path[:0]=[{str(ROOT / 'harness')!r}]"
    script = f"{lacking}\n{start}\nfrom golfbench.start import main;main()"
    done = run([sys.executable, "-c", script, "score", "--json"], double.root)
    assert verdicts(done) == {"good": "pass"}


def test_waiting_for_a_core_is_not_charged(hi):
    """Twelve programs share one core, so each takes several time limits by the clock."""
    hi.write("reference/hi/puzzle.toml", "time_limit = 0.15")
    programs = {f"fair{number}": burns(0.05) for number in range(10)}
    programs |= {"sleeper": c('usleep(3000000);puts("hi");'), "hog": burns(3)}
    for name, source in programs.items():
        hi.write(f"golfed/hi/{name}.cpp", source)
    found = verdicts(run([*ONE_CORE, *GOLF, "check", "--jobs", "12", "--json"], hi.root))
    assert found == {name: "pass" if "fair" in name else "timeout" for name in programs}


def test_a_proof_is_not_hurried_by_load(hi):
    hi.write("reference/hi/puzzle.toml", "time_limit = 0.1")
    for number in range(10):
        hi.write(f"golfed/hi/v{number}.cpp", unique(burns(0.05), hi))
    done = run([*ONE_CORE, *GOLF, "score", "--jobs", "10", "--json"], hi.root)
    free = {row["bytes"] - row["without_print"] for row in json.loads(done.stdout)["variants"]}
    assert free == {len('puts("hi");')}


def on_full_disk(space, folder, *words):
    folder.mkdir(exist_ok=True)
    fill = f"mount -t tmpfs -o size=4k none {folder}; head -c 4096 /dev/zero > {folder}/filler"
    return run(isolated(fill, [*GOLF, *words]), space.root, TMPDIR=str(folder))


def test_a_full_temporary_folder_is_named(hi, tmp_path):
    hi.write("golfed/hi/v.cpp", unique(HI, hi))
    assert_problem(on_full_disk(hi, tmp_path / "full", "check"), "full", "No space left")
    assert hi.rows("score")[0]["verdict"] == "pass"


def test_a_proof_that_meets_a_full_disk_stores_no_count(hi, tmp_path):
    assert hi.judge("hi", unique(HI, hi))["verdict"] == "pass"
    assert_problem(on_full_disk(hi, tmp_path / "full", "score"), "full", "No space left")
    (row,) = hi.rows("score")
    assert row["bytes"] - row["without_print"] == len('puts("hi");')


@pytest.mark.parametrize(
    ("limit", "body", "words"),
    [
        ("-s 2048", "volatile char a[4<<20];*a=0;", ["stack", "ulimit -Hs is 2048"]),
        ("-v 600000", "*new char[700<<20]=0;", ["memory", "ulimit -Hv is 600000"]),
    ],
)
def test_a_low_limit_is_named(hi, limit, body, words):
    assert hi.judge("hi", c(body + 'puts("hi");'))["verdict"] == "pass"
    limited = ["sh", "-c", f'ulimit {limit};exec "$@"', "sh", *GOLF, "check"]
    assert_problem(run(limited, hi.root), *words)
    hi.write("golfed/hi/v.cpp", HI)
    assert run(limited, hi.root).returncode == 0


def test_hooks_may_hold_more_memory_than_a_program(double):
    """The mapping is never touched, so the test itself needs no memory."""
    double.write("reference/double/rules.py", "import mmap\nheld = mmap.mmap(-1, 1229 << 20)")
    assert double.rows("check")[0]["verdict"] == "pass"


@pytest.mark.parametrize("command", [["check"], ["score"], ["export", "double/good"]])
def test_a_history_that_cannot_be_written_is_only_a_warning(double, command):
    (double.root / ".golf").mkdir()
    done = run(isolated("mount -t tmpfs -o ro none .golf", [*GOLF, *command]), double.root)
    assert (done.returncode, "67" in done.stdout) == (0, True)
    assert done.stderr == "golf: warning: .golf: Read-only file system; no history is kept\n"


@pytest.mark.parametrize("words", [["check", "hi/v"], ["check"], ["watch", "hi"]])
def test_nothing_outlives_a_kill_of_golf_alone(hi, tmp_path, marked, words):
    hi.write("reference/hi/puzzle.toml", "time_limit = 1000")
    hi.write("golfed/hi/v.cpp", c("fork()||setsid();" + marked.statement + "pause();"))
    hi.write("golfed/hi/w.cpp", HI)
    (tmp_path / "tmp").mkdir()
    with hi.start(*words, TMPDIR=str(tmp_path / "tmp")) as running:
        eventually(lambda: len(marked.pids()) == 2)
        running.kill()
    eventually(lambda: not marked.pids())
    eventually(lambda: not list((tmp_path / "tmp").iterdir()))


def test_a_file_that_moves_to_another_subfolder_is_a_change(hi):
    rules = "import glob\ndef nearest(*_):\n return 'hi' if glob.glob('reference/hi/a/*') else ''"
    hi.write("reference/hi/rules.py", rules)
    hi.write("expected/hi/greets.out", "hello")
    word = hi.write("reference/hi/a/word", "hi")
    assert hi.judge("hi", HI, "score")["verdict"] == "pass"
    word.parent.rename(word.parent.with_name("b"))
    assert hi.rows("score")[0]["verdict"] == "wrong"


@pytest.mark.parametrize("flags", ["-pipe", "-O2", "-DA=1 -Wall"])
def test_a_puzzles_own_flags_excuse_nothing(hi, flags):
    hi.judge("hi", HI)
    here = json.loads(hi.golf("check", "--json").stdout)["toolchain"]
    hi.write("reference/hi/puzzle.toml", f'flags = "{flags}"')
    assert hi.judge("hi", f"// @toolchain {here}\nint main(){{}}")["verdict"] == "wrong"


@pytest.mark.parametrize("blank", [" ", "\t", "  \t "])
def test_a_line_of_spaces_in_the_header_is_empty(double, blank):
    assert double.judge("double", f"// One.\n{blank}\n// Two.\n{DOUBLE}")["bytes"] == 67


def test_the_cache_keeps_what_was_used_last_and_what_is_held(tmp_path):
    cache = Cache(tmp_path)
    held = cache.binary(Shelf.PROGRAMS, digest("held"), lambda: b"held")
    os.utime(held, (0, 0))
    for number in range(250):
        (path := held.with_name(f"golf-{digest(number)}.bin")).write_text("x")
        os.utime(path, (number + 1, number + 1))
    cache.trim(variants=0)
    left = {path.name for path in held.parent.iterdir()}
    assert left == {held.name, *(f"golf-{digest(number)}.bin" for number in range(50, 250))}


def test_a_command_tidies_build_and_removes_only_its_own_files(double):
    cache = double.root / "build/.cache"
    deleted = double.write("golfed/double/deleted.cpp", DOUBLE)
    assert double.golf("check").returncode == 0
    deleted.unlink()
    theirs = [f"build/.cache/{part}/{digest(1)}" for part in (".", "programs", "facts")]
    theirs.append("build/double/notes")
    for name in [*theirs, *(f"build/.cache/programs/golf-{digest(n)}.bin" for n in range(300))]:
        os.utime(double.write(name, "old"), (1, 1))
    assert double.golf("check", GOLF_CACHE=str(cache)).returncode == 0
    assert len(list(cache.glob("programs/golf-*"))) == 208
    assert {path.name for path in double.root.glob("build/double/[!.]*")} == {"good", "notes"}
    assert all((double.root / name).exists() for name in theirs)
