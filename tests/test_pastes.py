"""Test cases as challenges print them. A case is written here as `input|output`."""

import contextlib
import cProfile
import pstats

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfbench.sites import sources
from golfbench.sites.drafts import Draft
from golfbench.sites.imported import Imported
from golfbench.system.errors import Problem


def read(text):
    return sources.read(text.encode(errors="surrogateescape"), "paste")


def certain(text):
    found = read(text)
    assert isinstance(found, Imported), found.doubt
    return [(case.input[:-1] + b"|" + case.output[:-1]).decode() for case in found.cases]


def drafted(text):
    """The draft's cases, and the numbers of the lines that it leaves out."""
    draft = read(text)
    assert isinstance(draft, Draft), draft
    cases = [b"|".join(entry.case).decode() for entry in draft.entries if entry.case]
    return cases, [line[0] for entry in draft.entries if not entry.case for line in entry.lines]


@pytest.mark.parametrize(
    "arrow", ["->", "-->", "=>", "<->", "<=>", "→", "⇒", "↦", ":", "=", "|", "\u00a0->\u00a0"]
)
def test_arrows(arrow):
    space = "" if arrow == ":" else " "
    assert certain(f"Test cases\n4{space}{arrow} 24\n 5 {arrow}   120\n") == ["4|24", "5|120"]


@pytest.mark.parametrize(
    ("text", "cases"),
    [
        ("1, 2 -> 3", ["1, 2|3"]),
        ("[1, 2] -> 2", ["[1, 2]|2"]),
        ("{1, 2} -> 2\n{} -> 0", ["{1, 2}|2", "{}|0"]),
        ("a b -> a b\nc -> c", ["a b|a b", "c|c"]),
        ("-1->-2", ["-1|-2"]),
        ("5 -> 120  // five!", ["5|120"]),
        ("5 -> 120 # five -> 4 -> 3", ["5|120"]),
        ("In -> Out\n0 -> 0\n12 -> 3  (because 1+2)", ["0|0", "12|3"]),
        ("5 -> (0, 4)", ["5|(0, 4)"]),
        ("'ab' -> 'ba'", ["ab|ba"]),
        ("it's -> s'ti", ["it's|s'ti"]),
        ('" a -> b" => "x\\ny"', [" a -> b|x\ny"]),
        ('3 -> "0 or 2"', ["3|0 or 2"]),
        ('"a", 2 -> "aa"', ['"a", 2|aa']),
        ("[1, 2]\n  -> 3", ["[1, 2]|3"]),
        ("a, b => Output\n1, 2 => 3", ["1, 2|3"]),
        ('"input" -> "output"\n"a" -> "b"', ["a|b"]),
        ("```\n1 -> 2\n\n3 -> 4\n```", ["1|2", "3|4"]),
        ("1 -> 2\n\nScoring\nThis is code-golf, so the shortest code wins.", ["1|2"]),
        ("Truthy:\n[1]\n[2, 3]\n\nFalsy\n\n[]", ["[1]|true", "[2, 3]|true", "[]|false"]),
        ("1 -> truthy\n2 -> Falsy", ["1|true", "2|false"]),
        ("In | Out\n--|--\n`1` | 2\n3 | `4`", ["1|2", "3|4"]),
        ("| a | b | Output |\n|-|-|-|\n| `1` | `2` | 3 |", ["1, 2|3"]),
        ("Input     Output\n\n1 2       3\n5\t4", ["1 2|3", "5|4"]),
        ("a b result\n1 2 3", ["1, 2|3"]),
        ("Input: 1 2 Output: 3\nInput: 4, Output: 5", ["1 2|3", "4|5"]),
        (
            "Input:\n 2\nOutput:\n  /\\\n /  \\\n\nIn:\n1\n\nOut:\n/\n/",
            [" 2|  /\\\n /  \\", "1|/\n/"],
        ),
        ("Input:\n1\nOutput:\n```\na\n\nb\n```", ["1|a\n\nb"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_certain_is_stored(text, cases):
    assert certain(text) == cases


@pytest.mark.parametrize(
    ("text", "cases", "left_out"),
    [
        ("abc -> cba\n123 -> 321\n45 -> 54", ["abc|cba", "123|321", "45|54"], []),
        ("1 -> 1\nthis is a test -> 14\n22 -> 2", ["1|1", "this is a test|14", "22|2"], []),
        ("this is a test -> 14\n1 -> 1\n22 -> 2", ["this is a test|14", "1|1", "22|2"], []),
        ("1 -> 2\n3 -> 4\nNotes:\n5 -> 6", ["1|2", "3|4", "5|6"], [3]),
        ("ab -> ba\nNotes:\ncd -> dc", ["ab|ba", "cd|dc"], [2]),
        ("In  Out\n1   2\nNotes:\n5   6", ["1|2", "5|6"], [1, 3]),
        ("1 2\n3 4\nNotes:\n5 6", ["1|2", "3|4", "5|6"], [3]),
        ("Truthy\n[1]\nNotes:\n[2]\nFalsy\n[3]", ["[1]|true", "[2]|true", "[3]|false"], [1, 3, 5]),
        ("In: 1\nOut: 2\nNotes:\nIn: 3\nOut: 4", ["1|2", "3|4"], [3]),
        ("- 1 -> -1\n- 2 -> -2", ["- 1|-1", "- 2|-2"], []),
        ("1. e4 -> 1\n2. d4 -> 2", ["1. e4|1", "2. d4|2"], []),
        ("Input\nCopy\n1 2\nOutput\nCopy\n3", ["1 2|3"], [2, 5]),
        ("Input:\n1\nOutput:\n\u00a0\n#", ["1| \n#"], []),
        ("Input:\n1\nOutput:\n \n#", ["1| \n#"], []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_looks_like_something_else_is_not_lost(text, cases, left_out):
    assert drafted(text) == (cases, left_out)
    assert any(entry.why for entry in read(text).entries)


@pytest.mark.parametrize(
    ("text", "cases", "left_out"),
    [
        ("1   10\n22  3", ["1|10", "22|3"], []),
        ("1  2  3\n4  5  9", ["1, 2|3", "4, 5|9"], []),
        ("[1, 2]\n3\n[4]\n4", ["[1, 2]|3", "[4]|4"], []),
        ("1 2\n3\n\n4 5\n9", ["1 2|3", "4 5|9"], []),
        ("n = 1\n#\n\nn = 2\n #\n##", ["1|#", "2| #\n##"], []),
        ("1\n\n#\n\n2\n\n #\n##", ["1|#", "2| #\n##"], []),
        ("#.\n.#\n2\n\n..\n.#\n1", ["#.\n.#|2", "..\n.#|1"], []),
        ("1 2 3 Truthy\n4 4 Falsy", ["1 2 3|true", "4 4|false"], []),
        ("ab true\ncd false", ["ab|true", "cd|false"], []),
        ("In | Out\n1  | 2\n   |\n3  | 4", ["1|2", "3|4"], [1, 3]),
        ("1 -> 2\n...\n------\n9 -> 10", ["1|2", "9|10"], [2, 3]),
        ("N => steps\n1 => 3\n2 => 4", ["1|3", "2|4"], [1]),
        ("country -> capital\nPeru -> Lima", ["country|capital", "Peru|Lima"], []),
        ("in -> out\nup -> down", ["up|down"], [1]),
        ("3 -> Fizz\n4 -> 4\n7 -> 7", ["3|Fizz", "4|4", "7|7"], []),
        ("# sums\n1 -> 2", ["1|2"], [1]),
        ("Here a _ stands for a space.\na_b -> 1", ["a_b|1"], [1]),
        ("1 -> 2\nThe outputs above are in octal.", ["1|2"], [2]),
        ("1 -> 2\n\nScoring\n100 bytes -> 3 points", ["1|2"], [3, 4]),
        ("10 -> 1\nThe same cases in decimal:\n2 -> 1", ["10|1"], [2, 3]),
        ("0 -> 1\n1 -> 2\nFrom one:\n1 -> 1\n2 -> 2", ["0|1", "1|2"], [3, 4, 5]),
        ("1 -> 2\n3", ["1|2"], [2]),
        ("1 -> 2 -> 3", ["1|3"], []),
        ("1 ->", ["1|"], []),
        ("5 -> 120 (1*2*3*4*5)", ["5|120"], []),
        ("5 -> # # #\n2 -> #00ff00", ["5|# # #", "2|#00ff00"], []),
        ("ab -> ba  # reversed\na # b -> b # a", ["ab|ba", "a # b|b # a"], []),
        ("0 -> (empty)", ["0|"], []),
        ("1 -> [2]\n0 -> (empty)", ["1|[2]", "0|[]"], []),
        ("- `[1]` -> `2`", ["[1]|2"], []),
        ("“ab” -> “ba”", ["ab|ba"], []),
        ("f(1, 2) = 3\nf(2, 2) = 4", ["1, 2|3", "2, 2|4"], []),
        ("n = 3, k = [1] => Output: 4", ["3, [1]|4"], []),
        ("5 -> 120,\n3 -> 6.", ["5|120", "3|6"], []),
        ("5 -> 9\n1,000 -> 250,000", ["5|9", "1000|250000"], []),
        ("1 -> ~0.33\n2 -> 3/4 = 0.75", ["1|0.33", "2|0.75"], []),
        ("1: 5\n2: 7", ["1|5", "2|7"], []),
        ("1 -> 2\n3 -> 0 or 2\n4 -> 0 (or 2)\n5 -> 6", ["1|2", "5|6"], [2, 3]),
        ("1 -> 2\n3 -> error\n5 -> 6", ["1|2", "5|6"], [2]),
        ("1 -> [1]\n9 -> [1, 2, ..., 9]", ["1|[1]"], [2]),
        ('"a" -> "b"\n"c" -> "d\\r"', ["a|b"], [2]),
        ("1 -> ##\n     #", ["1|##\n#"], []),
        ("1 ->\n##", ["1|##"], []),
        ("1 2    2 1\n3 4 -> 4 3", ["1 2\n3 4|2 1\n4 3"], []),
        ("a  Output  Notes\n1  3       odd\n2  4", ["1|3", "2|4"], [1]),
        ("Input: 2\nOutput:  /\n        /", ["2| /\n/"], []),
        ("Input:\n1\nOutput:\n#\n\n#", ["1|#\n\n#"], []),
        ("Input: 1\nOutput: 2\nExplanation: one more", ["1|2"], [3]),
        ("Input:\n1 \nOutput:\n2", ["1 |2"], []),
        ("[truthy, falsy] -> [falsy]", ["[truthy, falsy]|[falsy]"], []),
        ("Input -> Output\nn -> steps\n1 -> 2", ["1|2"], [1, 2]),
        ("n  f\n1  2\n3  4\nOEIS entry:  A1", ["1|2", "3|4"], [1, 4]),
        ("a  b  ans\n1  2  3\n4 10  5\n6  7  8", ["1, 2|3", "4, 10|5", "6, 7|8"], [1]),
        ("1  Truthy 1 == 1\n2  Falsy 1 != 2", ["1|true", "2|false"], []),
        ("1 -> 2\n0 -> nothing", ["1|2", "0|"], []),
        ("1 -> {}\n2 -> {};\n3 -> {;}", ["1|{}", "2|{};", "3|{;}"], []),
        ("Input: 2\nBinary: 10\nOutput: 1", ["2|1"], [2]),
        ("Input:\nx\nit is the end\nOutput:\n1", ["x\nit is the end|1"], []),
        ("1\n  #\n# = #\n\n2\n   ##\n## = ##", ["1|  #\n# = #", "2|   ##\n## = ##"], []),
        ("size\ndrawing\n\n1\n#\n\n2\n##\n\n3\n###", ["1|#", "2|##", "3|###"], [1, 2]),
        ("> f(1)\n2\n\n> f(3)\n4", ["1|2", "3|4"], []),
        (
            "These 2 should be truthy\n1\nand these should be falsy\n2",
            ["1|true", "2|false"],
            [1, 3],
        ),
        ("1 -> 2\n3 -> 4\n5 -> undefined behaviour", ["1|2", "3|4"], [3]),
        ('"aa" -> "a"\n"abab" -> "ab", "ba"', ["aa|a"], [2]),
        ("DD-MM -> MM-DD\n-----\n01-02 -> 02-01", ["01-02|02-01"], [1, 2]),
        ("0 -> 1\n5 -> 2\nOr one-indexed:\n1 -> 1", ["0|1", "5|2"], [3, 4]),
        ("[1]\n2\n-----\n[3]\n4", ["[1]|2", "[3]|4"], [3]),
        ("Truthy\n[1] // 1+0\nFalsy\n[2]", ["[1]|true", "[2]|false"], [1, 3]),
        ("18: [1, 2]\n60: [3]", ["18|[1, 2]", "60|[3]"], []),
        ("1, 1 -> 10  # 1 + 1 = 2", ["1, 1|10"], []),
        ("f(1) -> [true, true]\nf(2) -> []", ["1|[true, true]", "2|[]"], []),
        ("Input:  Output:\n1 -> 2\n3 -> 4", ["1|2", "3|4"], [1]),
        ("1 -> Y    #n=0\n2 -> N", ["1|Y", "2|N"], []),
        ("Input:\n    1\nOutput:\n    2", ["1|2"], []),
        ("a+b\nTrue\n\nab\nFalse\n\nc\nTrue", ["a+b|True", "ab|False", "c|True"], []),
        ("1 ->\n\n#\n\n2 ->\n\n##\n##", ["1|#", "2|##\n##"], []),
        ("Note it.\n\ninput -> output\n1        2\n3        4", ["1|2", "3|4"], [1, 3]),
        ("Inputs:\n1\n2\nOutputs:\n3\n4", ["1|3", "2|4"], []),
        ("Input:\n1\n2\nOutput:\n3\n4", ["1\n2|3\n4"], []),
        ("Square:\n4\n16\nNot square:\n5", ["4|true", "16|true", "5|false"], [1, 4]),
        (
            "Truthy\n#.\n.#\n\n##\n##\nFalsy\n..\n..",
            ["#.\n.#|true", "##\n##|true", "..\n..|false"],
            [1, 7],
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_in_doubt_is_only_drafted(text, cases, left_out):
    assert drafted(text) == (cases, left_out)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "paste: no lines of the form"),
        ("The first terms are 1, 2, 4 and 8.", "paste: no lines of the form"),
        ("1 2 3\n4 5 6\n7 8 9", "paste: no lines of the form"),
        ("1 -> 2 or 3", "paste:1: it has several right outputs"),
    ],
)
def test_a_paste_with_no_case_is_refused(text, why):
    with pytest.raises(Problem, match=why):
        read(text)


def test_brackets_may_nest_deeply():
    deep = "[" * 600 + "]" * 600
    assert certain(f"{deep} -> 1\n[] -> 0") == [f"{deep}|1", "[]|0"]


@pytest.mark.parametrize(
    "paste",
    [
        lambda numbers: "".join(f"{n} -> {n}\n" for n in numbers),
        lambda numbers: "".join(f"w{n}   {n} (a note)\n" for n in numbers),
        lambda numbers: "".join(f"[{n}]\n{n}\n" for n in numbers),
        lambda numbers: "".join(f"Input:\n{n}\nOutput:\n{n}\n" for n in numbers),
        lambda numbers: f"{[[n] for n in numbers]} -> 1, # a list",
    ],
)
def test_the_work_grows_as_the_paste_does(paste):
    def calls(numbers):
        with cProfile.Profile() as profile:
            read(paste(numbers))
        return pstats.Stats(profile).total_calls

    calls(range(3))  # The patterns are compiled once.
    assert calls(range(1000, 1400)) < 4.5 * calls(range(2000, 2100))


PIECES = ["1", "ab", " ", "  ", "\n", "\n\n", "->", ":", "|", "---", '"', "(", "]", "#", "```"]
PIECES += ["Input:", "Output", "Truthy\n", "Falsy\n", "\udcff", "\u00a0", "Notes\n", " or "]


@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_any_text_gives_cases_or_a_refusal(text):
    with contextlib.suppress(Problem):
        found = read(text)
        assert found.cases if isinstance(found, Imported) else any(e.case for e in found.entries)
