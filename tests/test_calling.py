"""The right function is called, in the form that it chooses, and its real result is judged."""

import re

import pytest

from golfbench.sites import links
from support import puzzle

VECTOR, STRING = "#import<vector>\n", "#import<string>\n"
TRUTHY = 'compare = "truthy"'


def judged(space, cases, source, settings=""):
    """A source that starts with `C ` is C."""
    suffix = ".c" if source.startswith("C ") else ".cpp"
    return puzzle(space, cases, settings).judge("p", source.removeprefix("C "), suffix=suffix)


def exported_footer(space):
    done = space.golf("export", "p/v")
    assert done.returncode == 0, done.stderr
    return links.read(re.search(r"https://ato\S+", done.stdout)[0]).footer.decode()


@pytest.mark.parametrize(
    ("cases", "source"),
    [
        ("[1], [2] -> 3 | [4,5], [6] -> 10", "C f(a,b)int*a,*b;{return*a+*b;}"),
        ("[1], [2] -> 3 | [4,5], [6] -> 10", "C f(a,b)int a[],b[];{return*a+*b;}"),
        ("3 -> 10 | 1 -> 2", "C // @function int f(int)\nf(n){n=g(n)+1;}g(x){x*=x;}"),
        ("3 -> 6 | 4 -> 10", "C f(n,s){for(s=0;n;)s+=n--;return s;}"),
        ("2 -> ** | 3 -> ***", "C f(n){for(;n--;)putchar(42);}"),
        ('"ab" -> "bb"', "C f(char*s){++*s;}"),
        ("1 -> 1073741824", "[](int){return(float)(1<<30);}"),
        ("1 -> 9007199254740993", "[](int){return 9007199254740993.L;}"),
        ("1 -> 3", "[](int){return(unsigned char)3;}"),
        ("2 -> [4,4]", "#import<valarray>\n[](int n){std::valarray<int>v(n,2);v*=2;return v;}"),
        ("1, 2 -> 3 | 2, 2 -> 4", "C #define f(a,b)a+b"),
        ("1, 2 -> 3 | 2, 2 -> 4", "C // @flags '-Df(a,b)=a+b'\n// @function int f(int,int)\n"),
        ("[4,5] -> 5 | [1] -> 1", "C // @function int(int len,int*)\nf(n,a)int*a;{return a[n-1];}"),
        ("[4,5] -> 5 | [1] -> 1", "C f(n,a)int*a;{return a[n-1];}"),
        ("[4,5] -> 5 | [1] -> 1", "C // @function int(int*,int*end)\nf(int*a,int*e){return*--e;}"),
        ('"é€" -> 8364 | "ab" -> 98', "C f(int*s){return s[1];}"),
        ('"é€" -> "ê€"', "C // @function void(wchar_t*inout)\nf(int*s){++*s;}"),
        (
            "[[1,2,3],[4,5,6]] -> 4 | [[1],[7]] -> 7",
            "C // @function int(int*,int rows,int cols)\nf(a,r,c)int*a;{return a[--r*c];}",
        ),
        (
            "[[1,2,3],[4,5,6]] -> 6",
            "C // @function int(int**,int rows,int cols)\nf(a,r,c)int**a;{return a[r-1][c-1];}",
        ),
        ("(1, 2), (3, 4) -> 14", "C f(a,b,c,d){return a*b+c*d;}"),
        ("0x10 -> 0x11 | 0xFF -> 256", "C f(n){return n+1;}"),
        ("2 -> cc", "C // @function void(int,char*zeroed)\nf(n,s)char*s;{for(;n--;)*s++=99;}"),
        (
            "2 -> [0,1] | 1 -> [0]",
            "C // @function void(int,int*out)\nf(n,r)int*r;{for(;n--;)r[n]=n;}",
        ),
        ("2 -> [0,1] | 1 -> [0]", "C r[9];*f(n){for(;n--;)r[n]=n;return r;}"),
        ("2 -> [[1,2],[3,4]]", 'C f(n){puts("1 2\\n3 4");}'),
        (
            "2 -> [[2],[3,4]]",
            VECTOR + "[](int n){return std::vector<std::vector<int>>{{n},{3,4}};}",
        ),
        ("[3,1] -> [1,1]", "// @function void(int*inout,int len)\n[](int*a,int){*a=1;}"),
        ('"ab", 1 -> "abb"', STRING + "[](std::string s,int n){return s+s[n];}"),
    ],
    ids=lambda value: value[-36:],
)
@pytest.mark.slow
def test_a_right_answer_passes_and_gets_a_plain_footer(space, cases, source):
    assert (row := judged(space, cases, source))["verdict"] == "pass", row
    footer = exported_footer(space)
    assert "golf_" not in footer and len(footer.splitlines()) < 10, footer
    space.write("expected/p/c1.out", "[9, 9]\n" if cases.split(" | ")[0].endswith("]") else "99\n")
    assert space.rows("check")[0]["verdict"] == "wrong"


@pytest.mark.parametrize(
    "source",
    [
        '#import<cwchar>\n[](int n){wprintf(L"%d",n);}',
        "#import<iostream>\n[](int n){std::ios::sync_with_stdio(0);std::cout<<n;}",
    ],
)
@pytest.mark.slow
def test_every_way_to_print_is_heard_and_can_be_posted(space, source):
    assert judged(space, "1 -> 1 | 2 -> 2", source)["verdict"] == "pass"
    assert "main" in exported_footer(space)


@pytest.mark.parametrize(
    ("cases", "source", "words"),
    [
        ("[1], [2] -> 3", "C g(int*a,int*b){return*a+*b;}f(a,b)int*a,*b;{return 0;}", "int f("),
        (
            "1 -> [1,2]",
            VECTOR + "[](int){return std::vector<std::vector<int>>{{1},{2}};}",
            "lambda",
        ),
        ('"a" -> "a"', STRING + '[](std::string s){return s+"\\n";}', "lambda"),
        ("5 -> 2", "// @function int(int)\n[](int n){return n/2.;}", "lambda"),
        ("5 -> 2", "C // @function int(int)\ndouble f(n){return n/2.;}", "calling f"),
        (
            "2 -> cc",
            "C // @function void(int,char*out)\nf(n,s)char*s;{for(;n--;)*s++=99;}",
            "zeroed",
        ),
        ("2 -> [2,3] | 3 -> [3,4]", "C r[]={0,0,7,0};*f(n){*r=n;r[1]=n+1;return r;}", "len"),
        ("2 -> [2,3]", "C // @function void(int,int*out)\nf(n,r)int*r;{*r=2;r[1]=r[2]=3;}", "len"),
        ("2 -> 2", "C // @function void(int,int*out)\nf(n,r)int*r;{*r+=n;}", "zeroed"),
        ("12345679 -> 123456790", "[](int n){return n*10.f;}", "lambda"),
    ],
    ids=lambda value: value[-36:],
)
@pytest.mark.slow
def test_a_wrong_result_gets_no_help_and_names_its_function(space, cases, source, words):
    row = judged(space, cases, source)
    assert (row["verdict"], words in row["failure"]["message"]) == ("wrong", True), row
    assert "(calling " in row["failure"]["message"]


def test_truthy_and_falsy_may_be_swapped_if_the_post_says_so(space):
    cases, source = "2 -> true | 3 -> false", "f(n){return n%2;}"
    assert judged(space, cases, f"C {source}", TRUTHY)["verdict"] == "wrong"
    assert judged(space, cases, f"C // @swapped\n{source}", TRUTHY)["verdict"] == "pass"
    assert "falsy for true" in space.golf("export", "p/v").stdout
    assert judged(space, cases, "C // @swapped\nf(n){return 0;}", TRUTHY)["verdict"] == "wrong"
    assert judged(space, cases, f"C // @swapped\n{source}")["verdict"] == "invalid"


def test_the_post_says_that_a_buffer_must_be_zeroed(space):
    judged(space, "1 -> c", "C // @function void(int,char*zeroed)\nf(n,s)char*s;{*s=99;}")
    assert "must start as zeros" in space.golf("export", "p/v").stdout
