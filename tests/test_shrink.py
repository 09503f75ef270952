"""golf shrink. What it promises. How far it gets in a given time is for the benchmark."""

import re

import pytest

from golfbench.shrink.nearer import nearer
from golfbench.shrink.rewriter import Trial
from shrinking import PROGRAMS, engine
from support import DOUBLE, HI, assert_problem, c, puzzle

pytestmark = pytest.mark.slow

HOOK = "from golfbench.puzzle import *\n"


def shrunk(space, name, source, *words, steps="10"):
    """Shrinks the source, and returns what was printed, the new file and its row in a check."""
    space.write(f"golfed/{name}/v.cpp", source)
    done = space.golf("shrink", f"{name}/v", "--steps", steps, "--seed", "1", *words)
    assert done.returncode == 0, done.stderr
    assert (space.root / f"golfed/{name}/v.cpp").read_text() == source
    (row,) = space.rows("score", f"{name}/v-shrunk")
    assert row["verdict"] == "pass"
    return done, (space.root / f"golfed/{name}/v-shrunk.cpp").read_text(), row


def test_the_result_is_shorter_passes_and_names_its_rewrites(space):
    words = ("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or str(n) for n in range(1, 101))
    space.write("expected/fizz/all.out", "\n".join(words))
    source = (PROGRAMS / "tuned/fizzbuzz/plain.cpp").read_text()
    done, text, row = shrunk(space, "fizz", source)
    assert f"{len(source) - 1} to {row['bytes']} bytes" in done.stdout
    assert "{+" in done.stdout and re.search(r"Tricks: \w", done.stdout)
    assert not text.startswith("//")


def test_a_seed_repeats_a_run_that_counts_its_steps(double):
    source = c('int n = 0, twice = 0; scanf("%d", &n); twice += n + n; printf("%d", twice);')
    double.write("golfed/double/v.cpp", "// Mine.\n" + source)
    words = ("shrink", "double/v", "--steps", "8", "--seed", "3")
    first, second = (double.rows(*words, "--as", name)[0] for name in ("a", "b"))
    texts = [(double.root / row["file"]).read_text() for row in (first, second)]
    assert texts[0] == texts[1] and texts[0].startswith("// Mine.\n#")
    assert first["candidates"] == second["candidates"] > 0


def test_many_targets_end_with_a_table_and_one_failure_stops_none(double):
    double.write("golfed/double/bad.cpp", HI)
    done = double.golf("shrink", "double", "--steps", "1")
    assert (done.returncode, "not shrunk" in done.stderr) == (1, True)
    assert re.search(r"double/good +67 +\d+ +-?\d+", done.stdout)


def test_old_style_c_with_a_spare_parameter_is_searched(space):
    source = "// @function int(int)\nf(n,d){for(d=n;n%--d;);return n>2?d+f(n-1):1;}"
    puzzle(space, "2 -> 1 | 3 -> 2 | 4 -> 4 | 9 -> 16").write("golfed/p/v.c", source)
    assert space.rows("shrink", "p/v", "--steps", "6", "--seed", "1")[0]["candidates"] > 300


def test_a_portable_input_gives_a_portable_result(double):
    source = "// @portable\n" + c(
        'int n = 0, twice = 0; scanf("%d", &n); twice += n + n; printf("%d", twice);'
    )
    _, text, _ = shrunk(double, "double", source)
    assert "// @portable" in text and "@toolchain" not in text
    cells = double.rows("matrix", "double/v-shrunk", "--cxx", "g++", "clang++")
    assert [cell["verdict"] for cell in cells] == ["pass"] * 6


def test_seeds_that_the_search_never_saw_must_pass(double):
    """Under the default seed no case is negative, so dropping abs() passes the search's cases."""
    double.write(
        "reference/double/rules.py",
        HOOK + "import random\ndef cases(rng):\n"
        " sign = 1 if rng.random() == random.Random(1).random() else -1\n"
        " yield Case('made', f'{7 * sign}', '14')",
    )
    shrunk(double, "double", c('int n; scanf("%d", &n); printf("%d", 2 * abs(n));'))
    assert double.rows("check", "double/v-shrunk", "--seed", "5")[0]["verdict"] == "pass"


def test_it_minimises_the_count_that_the_puzzle_ranks_by(space):
    space.write("expected/p/a.out", "0\n1\n2")
    space.write("reference/p/puzzle.toml", 'rank = "without-print"')
    source = '#include <cstdio>\nint main() { for (int i = 0; i < 3; i++) printf("%d\\n", i); }'
    before = space.judge("p", source, "score")
    done, _, after = shrunk(space, "p", source)
    assert after["without_print"] < before["without_print"]
    assert f"{before['score']} to {after['score']} bytes without print" in done.stdout


def test_a_function_answer_keeps_its_declarations_and_its_name(double):
    driver = c('int n;scanf("%d",&n);twice(n);printf("%d",twice(n));')
    double.write("reference/double/drivers/d.cpp", driver)
    source = "// @driver d\nint twice(int number) { return number + number; }"
    _, text, _ = shrunk(double, "double", source)
    assert "// @driver d\n" in text and "twice(" in text


def test_a_hook_that_chokes_on_a_broken_candidate_only_discards_it(double):
    near = "out if abs(float(out) - float(case.output)) < 1e-6 else case.output"
    double.write("reference/double/rules.py", f"nearest = lambda case, out: {near}")
    assert shrunk(double, "double", DOUBLE)[2]["bytes"] < len(DOUBLE) - 1


def test_source_that_the_parser_cannot_read_still_shrinks(hi):
    source = '#include <cstdio>\n#define BEGIN {\nint main() BEGIN /* hello */ puts( "hi" ) ; }'
    assert "hello" not in shrunk(hi, "hi", source)[1]


def test_it_refuses_a_failing_input_and_a_taken_name(double):
    double.write("golfed/double/bad.cpp", HI)
    double.write("golfed/double/liar.cpp", "// @portable\n" + DOUBLE.replace("int main", "main"))
    for variant in ("bad", "liar"):
        done = double.golf("shrink", f"double/{variant}")
        assert (done.returncode, "not shrunk" in done.stderr) == (1, True)
    assert_problem(double.golf("shrink", "double/good", "--as", "bad"), "bad.cpp", "exists")
    assert_problem(double.golf("shrink", "double/good", "--as", "../x"), "--as")
    assert len(list((double.root / "golfed/double").iterdir())) == 3


def test_a_search_that_hardly_ran_does_not_call_a_program_the_shortest(space):
    space.write("expected/p/silent.out", "")
    space.write("golfed/p/v.cpp", "main(){}")
    done = space.golf("shrink", "p/v", "--steps", "1")
    assert (done.returncode, done.stdout[:21]) == (0, "The search hardly ran")
    assert not (space.root / "golfed/p/v-shrunk.cpp").exists()


def test_ctrl_c_keeps_the_best_so_far(double):
    double.write("golfed/double/v.cpp", DOUBLE.replace("#include", "#include   "))
    with double.terminal("shrink", "double/v", "--budget", "500", "--as", "kept") as screen:
        while re.findall(r"70 to (\d+) ", screen.seen)[-1:] in ([], ["70"]):
            screen.expect("Ctrl-C keeps it")
        screen.type("\x03")
        assert screen.wait() == 0
    (row,) = double.rows("check", "double/kept")
    assert (row["verdict"], row["bytes"] < 70) == ("pass", True)


def test_watch_offers_a_gain_and_leaves_the_file_alone(space):
    source = 'main(){for(int i=0;i<3;i++)printf("%d",i);}'
    space.write("expected/p/a.out", "012")
    path = space.write("golfed/p/v.c", source)
    with space.terminal("watch", "p/v", "--shrink", NO_COLOR="1") as screen:
        screen.expect(f"from {len(source)}:")
        screen.expect("Tricks: ")
        assert path.read_text() == source and len([*path.parent.iterdir()]) == 1
        path.write_text(source + " ")
        screen.expect(f"{len(source) + 1} bytes")
        screen.expect(f"from {len(source) + 1}:")


def test_a_change_that_gains_nothing_is_undone():
    rewriter = engine("c", trials=[Trial(b"%d" % n, b"%d" % (n * 3 + 1)) for n in (1, 5)])
    old = b'main(n){scanf("%d",&n);printf("%d",n*3+(1));}'
    noisy = b'main(n){scanf("%d",&n),printf("%d",3*n+1);}'
    assert nearer(rewriter, old, noisy) == old.replace(b"(1)", b"1")


def test_characters_are_what_it_counts_where_the_puzzle_does(space):
    text = "the quick brown fox jumps over the lazy dog"
    space.write("expected/p/a.out", text)
    space.write("reference/p/puzzle.toml", 'rank = "chars"')
    space.write("golfed/p/v.c", f'main(){{puts("{text}");}}')
    (row,) = space.rows("shrink", "p/v", "--steps", "3", "--seed", "1")
    assert (row["before"] - row["after"], "packed strings" in row["tricks"]) == (20, True)
