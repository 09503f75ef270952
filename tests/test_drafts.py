"""A paste that is not certain: its draft, and the question in a terminal."""

import shlex

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from golfbench.sites import drafts, sources
from golfbench.system.errors import Problem
from golfbench.workspace import escapes
from importing import rules, stored
from support import GOLF, Terminal, assert_problem

PASTE = "n -> parity\n1 -> falsy\n2 -> truthy (1+1)\n"
CASES = {"case-1.in": "1\n", "case-1.out": "false\n", "case-2.in": "2\n", "case-2.out": "true\n"}
DRAFT = "reference/p/cases.draft"
QUESTION = "[k]eep, [e]dit or [c]ancel?"


def written(space):
    return [str(path.relative_to(space.root)) for path in sorted(space.root.glob("*/*/*"))]


def test_without_a_terminal_the_message_names_the_command_that_stores(space):
    done = space.golf("new", "p", "--site", "anagol", "--lang", "c", "--cases", "-", stdin=PASTE)
    assert_problem(done, "standard input:1: it seems to be a heading", DRAFT)
    assert written(space) == [DRAFT]
    assert (space.root / DRAFT).read_text().split("\n")[1:] == [
        "# @compare truthy",
        "",
        "# Left out: it seems to be a heading.",
        "#   line 1: n -> parity",
        '"1" -> "false"',
        "# Check: what follows the output is left out as a comment.",
        "#   line 3: 2 -> truthy (1+1)",
        '"2" -> "true"',
        "",
    ]
    assert space.golf(*shlex.split(done.stderr.partition("run: ")[2])[1:]).returncode == 0
    assert (stored(space), rules(space)) == (CASES, {"site": "anagol", "compare": "truthy"})
    assert "golfed/p/first.c" in written(space)


def test_an_edited_draft_is_never_overwritten(space):
    for _ in range(2):
        space.golf("new", "p", "--cases", "-", stdin=PASTE)
    assert written(space) == [DRAFT]
    edited = space.write(DRAFT, "mine")
    assert_problem(space.golf("new", "p", "--cases", "-", stdin=PASTE), "cases-2.draft")
    assert edited.read_text() == "mine"


def test_a_draft_is_stored_as_it_stands():
    text = rb'"Input" -> "0 or 2"  # no heading' b"\n" rb' "\x41\101\u00e9\a\?"->"(empty)\n\"\\"'
    assert [(case.input, case.output) for case in sources.read(text, "any.draft").cases] == [
        (b"Input\n", b"0 or 2\n"),
        ("AAé\a?\n".encode(), b'(empty)\n"\\\n'),
    ]


def test_a_draft_is_known_by_its_first_line_too(tmp_path):
    path = drafts.save(sources.read(PASTE.encode(), "paste"), tmp_path)
    assert len(sources.read(path.read_bytes(), "standard input").cases) == 2


@given(st.binary() | st.text().map(str.encode))
def test_a_draft_holds_any_bytes(side):
    assume(drafts.is_storable(side))
    (case,) = drafts.read(f'"" -> {escapes.quoted(side)}'.encode(), "draft").cases
    assert case.output == side + b"\n"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("1 -> 2", 'is "input" -> "output"'),
        ('"1" -> "2" "3"', 'is "input" -> "output"'),
        (r'"\d" -> ""', r"\\d is no escape"),
        (r'"\777" -> ""', "no escape"),
        (r'"\ud800" -> ""', "no escape"),
        (r'"a\r" -> ""', "CRLF"),
        ("# @compare tokens", "only '# @compare truthy'"),
    ],
)
def test_a_bad_line_of_a_draft_is_named(line, why):
    with pytest.raises(Problem, match=f"^a.draft:2: .*{why}"):
        sources.read(f'"0" -> "0"\n{line}'.encode(), "a.draft")


def test_one_key_keeps_what_was_pasted_into_the_terminal(space):
    with space.terminal("new", "p", "--cases", "-") as terminal:
        terminal.expect("Ctrl-D")
        terminal.type(f"{PASTE}\4c\n")  # What is typed before the question does not answer it.
        for text in ("2 -> true", "line 3", "line 1: n -> parity", QUESTION):
            terminal.expect(text)
        terminal.type("?k")
        assert terminal.wait() == 0
    assert stored(space) == CASES
    assert DRAFT not in written(space)


@pytest.mark.parametrize(("key", "status"), [("c", 2), ("\4", 2), ("\3", 130)])
def test_cancelling_a_piped_paste_leaves_only_the_draft(space, key, status):
    script = f'printf %s {shlex.quote(PASTE)} >../paste; exec {shlex.join(GOLF)} "$@" <../paste'
    with Terminal(
        ["/bin/sh", "-c", script, "sh", "new", "p", "--cases", "-"], space.root
    ) as terminal:
        terminal.expect(QUESTION)
        terminal.type(key)
        assert terminal.wait() == status
    assert written(space) == [DRAFT]


def test_an_edit_is_shown_and_a_bad_one_can_be_mended(space):
    editor = """read script; sed -i "$script" """
    paste = space.write("paste", PASTE)
    with space.terminal("new", "p", "--cases", paste, EDITOR=f"echo editing; {editor}") as terminal:
        for script, reply in (
            ("no such script", "ended with status"),
            ('s/"2"/20/', "cases.draft:9: a line of a draft"),
            ('s/^20/"20"/', "20 -> true"),
        ):
            terminal.expect(QUESTION)
            terminal.type("e")
            terminal.expect("editing")
            terminal.type(f"{script}\n")
            terminal.expect(reply)
        terminal.expect(QUESTION)
        terminal.type("k")
        assert terminal.wait() == 0
    assert stored(space) == CASES | {"case-2.in": "20\n"}


def test_a_line_that_the_terminal_has_cut_is_refused(space):
    with Terminal(
        ["/bin/sh", "-c", f"stty -echo; exec {shlex.join(GOLF)} new p --cases -"], space.root
    ) as terminal:
        terminal.expect("Ctrl-D")
        terminal.type(f"1 -> {'9' * 5000}\n\4")
        terminal.expect("the terminal has cut it")
        assert terminal.wait() == 2
    assert written(space) == []


def test_a_sign_after_aligned_numbers_is_the_output(space):
    space.golf("new", "p", "--cases", "-", stdin=" 9   9 =\n 5  16 <\n16   5 >\n")
    lines = (space.root / DRAFT).read_text().splitlines()
    assert [line for line in lines if line.startswith('"')] == [
        '"9, 9" -> "="',
        '"5, 16" -> "<"',
        '"16, 5" -> ">"',
    ]
