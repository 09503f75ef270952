"""Test cases as challenges print them."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfbench.sites import pastes
from golfbench.system.errors import Problem


def read(text):
    """The cases as `input|output`, and the numbers of the lines that were left out."""
    found = pastes.read(text.encode(), "paste")
    cases = [(case.input[:-1] + b"|" + case.output[:-1]).decode() for case in found.cases]
    return cases, [number for number, _ in found.left_out]


@pytest.mark.parametrize(
    "arrow", ["->", "-->", "=>", "<->", "<=>", "→", "⇒", "↦", ":", "=", "\u00a0->\u00a0"]
)
def test_arrows(arrow):
    assert read(f"4{' ' * (arrow != ':')}{arrow} 24\n 5 {arrow}   120\n") == (["4|24", "5|120"], [])


@pytest.mark.parametrize(
    ("line", "case"),
    [
        ("5 -> 120  // five!", "5|120"),
        ("5 -> 120  # five!", "5|120"),
        ("5 -> 120 # 5 -> 4 -> 3", "5|120"),
        ("5 -> 120 (because 1*2*3*4*5)", "5|120"),
        ("5 -> 120 (1*2*3*4*5)", "5|120"),
        ("5 -> (0, 4)", "5|(0, 4)"),
        ("5 -> # # #", "5|# # #"),
        ("5 -> #00ff00", "5|#00ff00"),
        ("ab -> ba  # reversed", "ab|ba"),
        ("a # b -> b # a", "a # b|b # a"),
        ("'ab' -> 'ba'", "ab|ba"),
        ("it's -> s'ti", "it's|s'ti"),
        ('" a -> b" => "x\\ny\\u00e9"', " a -> b|x\nyé"),
        ('3 -> "0 or 2"', "3|0 or 2"),
        ('"a", 2 -> "aa"', '"a", 2|aa'),
        ("0 -> (empty)", "0|"),
        ("1 ->", "1|"),
        ("-1->-2", "-1|-2"),
        ("a->b -> c", "a->b|c"),
        ("`[1]` -> `2`", "[1]|2"),
        ("f(1, 2) -> 3", "1, 2|3"),
        ("1 => Output: 4", "1|4"),
        ("n = 3, k = [1] -> 4", "3, [1]|4"),
        ("[1, 2]\n  -> 3", "[1, 2]|3"),
    ],
)
def test_one_case(line, case):
    assert read(line) == ([case], [])


@pytest.mark.parametrize(
    ("text", "cases", "left_out"),
    [
        ("a, b => Output\n1, 2 => 3", ["1, 2|3"], [1]),
        ("N => A\n1 => 3\n2 => 4", ["1|3", "2|4"], [1]),
        ("word -> length\nab -> 2\nc -> 1", ["ab|2", "c|1"], [1]),
        ('"input" -> "output"\n"a" -> "b"', ["a|b"], [1]),
        ("3 -> Fizz\n4 -> 4\n15 -> Fizz Buzz", ["3|Fizz", "4|4", "15|Fizz Buzz"], []),
        ("ab -> ba\ncd -> dc", ["ab|ba", "cd|dc"], []),
        ("```\n# sums\n1 -> 2\n```", ["1|2"], [2]),
        ('"" -> 0\nab -> 2', ["|0", "ab|2"], []),
        (
            "These are for you.\n\n1 -> 2\nLarger cases:\n9 -> 8\nShortest code wins!",
            ["1|2", "9|8"],
            [1, 4, 6],
        ),
        ("1 -> 2\n\nScoring\n100 bytes -> 3 points", ["1|2"], [3, 4]),
        ("Truthy:\n1\n[2] (a list)\n\nFalsy\n\n3", ["1|true", "[2]|true", "3|false"], [1, 5]),
        (
            "Truthy\n#.\n.#\n\n##\n##\nFalsey\n..\n..\n\n.#\n..",
            ["#.\n.#|true", "##\n##|true", "..\n..|false", ".#\n..|false"],
            [1, 7],
        ),
        ("Input:\n1\nOutput:\n2\nLarger Ones:\nInput:\n3\nOutput:\n4", ["1|2", "3|4"], [5]),
        ("a  b  Output  Notes\n1  2  3       odd\n1  99 4       4", ["1, 2|3", "1, 99|4"], [1]),
        ("f [T] = [0]\nf [F] = []", ["[T]|[0]", "[F]|[]"], []),
        ("1 -> (0, 4)\n2 -> # # #", ["1|(0, 4)", "2|# # #"], []),
        ("3 -> # # #\n0 -> 0\n1 -> 1\n2 -> _  _", ["3|# # #", "0|0", "1|1", "2|_  _"], []),
        ("In | Out\n--|--\n`ab` | ba\ncd | `dc`", ["ab|ba", "cd|dc"], [1, 2]),
        ("| a | b | Output |\n|-|-|-|\n| `1` | `2` | 3 |", ["1, 2|3"], [1, 2]),
        ('"“a”" -> 3\n"it’s" -> 4', ["“a”|3", "it’s|4"], []),
        ("a -> int a;\nb -> int b;", ["a|int a;", "b|int b;"], []),
        ("1 -> truthy\n2 -> Falsy", ["1|true", "2|false"], []),
        ("Input     Output\n\n1 2       3\nab c\t4", ["1 2|3", "ab c|4"], [1]),
        ("a b result\n1 2 3", ["1, 2|3"], [1]),
        ("| n | Output | Notes |\n|---|---|---|\n| `a\\|b` | `2` | odd |", ["a|b|2"], [1, 2]),
        ("Input: 1 2 Output: 3\nInput: 4, Output: 5", ["1 2|3", "4|5"], []),
        ("Input: 1\nOutput: 2\nExplanation: one more\n\nIn: 3\nOut: 4", ["1|2", "3|4"], [3]),
        (
            "Input:\n 2\nOutput:\n  /\\\n /  \\\n\nInput:\n1\n\nOutput:\n\n /",
            [" 2|  /\\\n /  \\", "1| /"],
            [],
        ),
        ("Input: 2\nOutput:  /\n        /", ["2| /\n/"], []),
        ("Input:\n1\nOutput:\n```\na\n\nb\n```\nThat is all of them.", ["1|a\n\nb"], [9]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_layouts(text, cases, left_out):
    assert read(text) == (cases, left_out)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1 -> 2\n3 -> 0 or 2", 2),
        ("1 -> 2\n3 -> 0 (or 2)", 2),
        ("1 -> [2]\n0 -> (empty)", 2),
        ("1 -> 2\n3 -> error", 2),
        ("1 -> 2\n3 -> does not exist", 2),
        ("1 -> 2\n3 -> 6 = 1*2*3", 2),
        ("1 -> 2\n3 -> 6   12", 2),
        ("1 -> 2\n3 -> ~0.33", 2),
        ("1 -> [1]\n9 -> [1, 2, ..., 9]", 2),
        ("2 -> 0\n4 -> 1 (())", 2),
        ("1 -> 2\n1000 (10^3) -> 4", 2),
        ("1 -> 2\n3", 2),
        ("1 -> 2 -> 3", 1),
        ("1 -> ##\n     ##", 2),
        ("1 ->\n##", 1),
        ("1 2\n3 4 -> 10", 1),
        ("set = {1}\n1 -> 2", 1),
        ("1 -> 2\nIf you index from one:\n2 -> 2", 2),
        ("1 -> 2\n1 -> 3", 2),
        ('ab -> 2\n"cd" -> 4', 2),
        ("n -> possible outputs\n1 -> 2, 3", 1),
        ("1  2\n3  4", 1),
        ("The first column is the output, and the second the input.\n1 | 2\n3 | 4", 1),
        ("Line breaks are only for readability.\nInput:\nab\ncd\nOutput:\n1", 1),
        ("Here a _ stands for a space.\na_b -> 1", 1),
        ("1 -> 4 cm\n2 -> 8 cm\n3 -> 12 cm", 1),
        ("10 -> 1\nThe same cases in decimal:\n2 -> 1", 2),
        ("./a.out 1 -> 2", 1),
        ("5 -> 9\n1,000 -> 250,000", 2),
        ("a -> 1\n  -> 0  (one space)", 2),
        ("a -> b\nb -> c\nc -> d\nd -> e, f", 4),
        ("1 -> 3/4 = 0.75", 1),
        ('0 -> "ababab..."', 1),
        ('"aa" -> "a"\n"abab" -> "ab", "ba"', 2),
        ("1 -> 2\n3 -> 4,\n5 -> 6", 2),
        ("ab -> ba,\ncd -> dc,\nef -> fe", 1),
        ("“ab” -> “ba”", 1),
        ("1 -> a\n2 -> ‘b’", 2),
        ("[“a”, “b”] -> 2", 1),
        ('"ab” -> 2', 1),
        ("ab -> ba\n`cd` -> dc", 2),
        ("1 -> 2\n3 -> # three", 2),
        ("Input: 1\nInput: 2\nOutput: 3", 1),
        ("Input: 1\nOutput: 2\nor 3", 3),
        ("Input:\n1\nOutput:\n#\n\n#", 6),
        ("Truthy\nab\nc\n\nd\nFalsy\ne", 2),
    ],
)
def test_what_is_in_doubt_is_refused_by_line(text, line):
    with pytest.raises(Problem, match=f"^paste:{line}: "):
        read(text)


@pytest.mark.parametrize(
    ("text", "cases"),
    [
        ("5 -> 120,\n4 -> 24,\n3 -> 6", ["5|120", "4|24", "3|6"]),
        ("5 -> 120;  // five!\n3 -> 6.", ["5|120", "3|6"]),
        ("[1,2] -> [2,1],", ["[1,2]|[2,1]"]),
        ('Truthy:\n"ab",\n"cd"\nFalsy:\n"e",\n"f"', ["ab|true", "cd|true", "e|false", "f|false"]),
    ],
)
def test_a_separator_is_dropped_and_reported(text, cases):
    assert read(text)[0] == cases
    assert "comma or semicolon" in " ".join(pastes.read(text.encode(), "paste").notes)


PIECES = [
    "1",
    "ab",
    " ",
    "  ",
    "\n",
    "\n\n",
    "->",
    ":",
    "|",
    "---",
    '"',
    "(",
    "]",
    "#",
    "```",
    "Input:",
    "Output",
    "Truthy\n",
    "Falsy\n",
    "\udcff",
]


@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_any_text_gives_cases_or_a_refusal(text):
    with contextlib.suppress(Problem):
        assert pastes.read(text.encode(errors="surrogateescape"), "paste").cases
