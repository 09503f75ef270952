"""Function answers, for which the harness writes the driver."""

import pytest

from support import assert_problem, puzzle, run

VECTOR, STRING = "#import<vector>\n", "#import<string>\n"


@pytest.mark.parametrize(
    ("cases", "source"),
    [
        ("1, 2 -> 3 | -5,5 -> 0", "[](int a,int b){return a+b;}"),
        ("1 2 -> 3 | (4, 5) -> 9", "[&](auto a,auto b){return a+b;};//"),
        ("1 -> 4 | 2 -> 4", "[=](auto n){return sizeof n;}"),
        ("1 -> 8 | -3000000000 -> 8", "[](auto n){return sizeof n;}"),
        ("1 -> 0.5 | 2.5e-1 -> .125", "[](auto x){return x/2;}"),
        ("1 -> 0.1 | 3 -> 0.3", "[](int n){return n/10.f;}"),
        ("true -> False | FALSE -> 1", "[](auto b){return sizeof b<2&!b;}"),
        ("3 -> 6 | 4 -> 10", "int k;[](int n,int s=0){for(k=n;k;)s+=k--;return s;}"),
        ("1, 2, 3 -> 6 | 4, 5, 6 -> 15", "[](auto...a){return(a+...);}"),
        ('it\'s, "x -> 8 | 12 -> 2 |  -> 0 | "a\\n\\"" -> 3', "[](auto s){return s.size();}"),
        ('ab -> bab | 007 -> 7007 | "a " -> " a "', "[](auto s){return s.back()+s;}"),
        ("123 -> 3 | 45 -> 5", "[](char*s){while(s[1])s++;return*s;}"),
        ("ab, 2 -> b | c d, 3 -> d", "[](auto s,int n){return s[n-1];}"),
        ("[1,2] -> [1, 2,2] | [] -> [0]", "[](auto v){v.push_back(v.size());return v;}"),
        ("[[[1],[]],[[2.5]]] -> [[2.5]] | [[]] -> []", "[](auto v){return v.back();}"),
        ('["a,]", ""] -> ["a,]","","x"]', '[](auto v){v.push_back("x");return v;}'),
        ("3 -> 3, 4 | 0 -> 0 1", "#import<utility>\n[](int n){return std::make_pair(n,n+1);}"),
        ("1 2 3 -> 3 | 7 -> 1", VECTOR + "[](std::vector<int>v){return v.size();}"),
        ("1 -> ab\nc", VECTOR + STRING + '[](int){return std::vector<std::string>{"ab","c"};}'),
        ("2 -> #\n##", '#import<ios>\n[](int){puts("#  \\n##");}'),
        ("2 -> [2,3]", '#import<ios>\n[](int n){printf("%d %d ",n,n+1);}'),
        ("2 -> 4", "#define int long\n#define n\n[](int x){return x*2;}"),
        ("2 -> 4", "int f,y1,index,div;[](int x){return x*2;}"),
        (
            '"ab", 1 -> 98',
            "// @function int(char*,int)\nint g(){}int f(char*s,int i){return s[i];}",
        ),
        ("2 -> 4", "// @function int(int)\nauto twice=[](auto n){return n*2;};"),
        ("a -> b", "// @function char(char)\n[](int c){return c+1;}"),
        (
            "[4,5] -> 7 | [1] -> 2",
            "// @function int(int*,int len)\n[](int*a,int n){return a[n-1]+n;}",
        ),
        ("abc -> 3", "// @function long(const char *s, size_t len)\n[](auto,auto n){return n;}"),
        ('["a","bc"] -> bc', "// @function char*(char**)\n[](auto a){while(a[1])a++;return*a;}"),
        ("[[1,2],[3,4]] -> 3", "// @function int(int**)\n[](int**a){return a[1][0];}"),
        ("2 -> 4", "// @function void(int,int&out)\n[](int n,int&r){r=n*2;}"),
        ("2 -> 4", "// @function void(int,int*out)\n[](int n,int*r){*r=n*2;}"),
        ("2 -> [2,3]", "// @function void(int,int*out)\n[](int n,int*r){*r=n;r[1]=n+1;}"),
        ("2 -> [2,3]", "// @function int*(int)\nint r[9];[](int n){*r=n;r[1]=n+1;return r;}"),
        (
            "7 -> 3, 1",
            "// @function void(int,int&out,int&out)\n[](int n,int&q,int&r){q=n/2;r=n%2;}",
        ),
        ("2 -> cc", "// @function void(int,char*zeroed)\n[](int n,char*s){for(;n--;)*s++=99;}"),
        ("ab -> bb", "// @function void(char*inout)\n[](char*s){++*s;}"),
        ("[1,2] -> [2]", "// @function void(int*inout,int&len)\n[](int*a,int&n){*a=a[--n];}"),
        ("[1] -> [1,0]", "// @function void(std::vector<long>&inout)\n[](auto&v){v.resize(2);}"),
        (
            "18446744073709551615 -> 36893488147419103230",
            "// @function __int128(uint64_t)\n[](__int128 n){return n*2;}",
        ),
        ("-9223372036854775808 -> -9223372036854775808", "[](auto n){return n;}"),
    ],
    ids=lambda value: value[-40:],
)
@pytest.mark.slow
def test_a_right_function_passes_and_fails_a_changed_case(space, cases, source):
    row = puzzle(space, cases).judge("p", source)
    assert (row["verdict"], row.get("fragile")) == ("pass", None), row
    space.write("expected/p/c1.out", "[9, 9]\n" if cases.split(" | ")[0].endswith("]") else "99\n")
    (row,) = space.rows("check")
    assert (row["verdict"], row["failure"]["case"]) == ("wrong", "c1")


@pytest.mark.parametrize(
    ("cases", "source"),
    [
        ("1 -> 007", "[](int){return 7;}"),
        ("1 -> 1.0", '[](int){return"1";}'),
        ("1 -> 1 2", '[](int){return"1,2";}'),
        ('1 -> "a "', '[](int){return"a";}'),
        ("1 -> 1", VECTOR + "[](int n){return std::vector<int>{n};}"),
        ("1 -> [1,2]", VECTOR + "[](int n){return std::vector<int>{2,1};}"),
        ("1 -> true", "[](int){return 2;}"),
        ("1 -> 9007199254740993", "[](int){return 9007199254740992.;}"),
    ],
    ids=lambda value: value[-30:],
)
@pytest.mark.slow
def test_values_that_only_look_alike_differ(space, cases, source):
    assert puzzle(space, cases).judge("p", source)["verdict"] == "wrong"


@pytest.mark.parametrize(
    "source",
    [
        "int s;[](int n){return s+=n;}",
        "[](int n){static int r=n;return r;}",
        "int k;[](int n){return++k<6?n:0;}",
        "int k;[](int n){return k++?*(volatile int*)0:n;}",
        "int k;[](int n){while(k);k=1;return n;}",
        '#import<ios>\n[](int n){printf("%d",n);exit(0);}',
    ],
)
@pytest.mark.slow
def test_a_function_must_be_reusable(space, source):
    cases = " | ".join(f"{n} -> {n}" for n in range(1, 9))
    row = puzzle(space, cases, "time_limit = 0.3").judge("p", source)
    assert row["verdict"] == "wrong"
    assert "must be reusable" in row["failure"]["message"]


@pytest.mark.parametrize(
    ("body", "verdict"),
    [("return 0;", "wrong"), ("return*(volatile int*)0;", "crash"), ("for(;;);", "timeout")],
)
@pytest.mark.slow
def test_a_fault_on_one_case_is_that_cases_own(space, body, verdict):
    puzzle(space, "1 -> 1 | 2 -> 2 | 3 -> 3", "time_limit = 0.3")
    row = space.judge("p", f"[](int n){{if(n==2){body}return n;}}")
    assert (row["verdict"], row["failure"]["case"], row["failure"]["failed"]) == (verdict, "c2", 1)
    assert "reusable" not in row["failure"]["message"]
    assert space.rows("check", "--case", "c1")[0]["verdict"] == "pass"


@pytest.mark.slow
def test_each_call_has_the_whole_time_limit(space):
    source = "#import<ctime>\n[](int n){for(auto t=clock();clock()-t<200000;);return n;}"
    assert puzzle(space, "1 -> 1", "time_limit = 0.3").judge("p", source)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("second", "source", "words"),
    [
        ("3000000000", "[](int n){return 1;}", "3000000000 is no int"),
        ("1.5", "// @function int(long)\n[](auto n){return 1;}", "1.5 is no long"),
        ("-1", "[](unsigned n){return 1;}", "-1 is no unsigned"),
        ("[1, xy]", "// @function int(int*)\n[](auto n){return 1;}", "xy is no int"),
        ("ab", "[](char c){return 1;}", "ab is no char"),
    ],
)
def test_a_case_that_does_not_fit_is_named(space, second, source, words):
    row = puzzle(space, f"1 -> 1 | {second} -> 1").judge("p", source)
    assert (row["verdict"], row["failure"]["case"]) == ("invalid", "c2")
    assert words in row["failure"]["message"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("[](int a,int b){}", "it has 1 argument, but auto(int, int) takes 2"),
        ("// @function int\n[]{}", "such as int(char*,int)"),
        ("// @function int(Point)\n[]{}", "'Point' is not a type"),
        ("// @function int(int len)\n[]{}", "len must"),
        ("// @function void(int,int out)\n[]{}", "out must be a reference or a pointer"),
        ("// @function int(int)\nint main(){}", "the driver has main"),
        ("[](int n){return abs(n);}", "'abs' was not declared"),
        ('[](auto n){return printf("%d",n);}', "'printf'"),
        ("[](auto n){return std::string();}", "'string' is not a member"),
    ],
)
@pytest.mark.slow
def test_what_cannot_be_called_says_why(space, source, words):
    failure = puzzle(space, "1 -> 1").judge("p", source)["failure"]
    assert words in failure["message"] + failure.get("stderr", "")


def test_an_error_in_a_lambda_has_its_own_column(space):
    stderr = puzzle(space, "1 -> 1").judge("p", "// A.\nint k;[&](int){oops;}")["failure"]["stderr"]
    assert "v.cpp:2:16: error: 'oops'" in stderr and "golf_f=" not in stderr


@pytest.mark.parametrize(
    ("cases", "source", "advice"),
    [
        ("[1] -> 1", "#import<list>\nusing L=std::list<int>;[](L l){return 1;}", "// @function"),
        ("1 -> 2", "using L=long;[](L&n){return++n;}", "// @function"),
        ("1 -> 2", "// @function int(int)\nint f(int*){}", "Correct its @function"),
        ("1 -> 2", "// @function int(int)\nint f(int){};int k", "a ; may be missing"),
        ("1 -> 2", "[](int n){return n;", "a bracket"),
        ("1 -> 2", "[](int&n){n++;}", "// @function void(int& inout)"),
        ("1, ab -> b", "[](int n,char*s){*s=0;}", "// @function void(int,char* inout)"),
        ("1, 2 -> 3", "[](int a){return[=](int b){return a+b;};}", "currying is not"),
        ("1, 2 -> 3", "[](auto a){return[=](auto b){return a+b;};}", "currying is not"),
    ],
)
@pytest.mark.slow
def test_a_function_that_cannot_be_called_gets_advice(space, cases, source, advice):
    failure = puzzle(space, cases).judge("p", source)["failure"]
    assert advice in failure["message"], failure


def test_a_function_that_reads_its_stack_is_fragile(space):
    row = puzzle(space, "1 -> 1").judge("p", "[](int n){volatile char a[60000];return n+a[9];}")
    assert (row["verdict"], "junk on the stack" in row["fragile"]) == ("pass", True)


@pytest.mark.slow
def test_every_command_takes_a_bare_lambda(space):
    source = "[](int left, int right) { int sum = left + right; return sum; }"
    puzzle(space, "1, 2 -> 3 | 5, 7 -> 12 | -4, 1 -> -3").write("golfed/p/v.cpp", source)
    assert "\nfunctions\n1  v " in space.golf("score").stdout
    assert space.rows("score")[0]["score"] == len(source)
    assert {row["verdict"] for row in space.rows("matrix", "--cxx", "g++", "clang++")} == {"pass"}
    played = space.golf("play", "p/v", stdin="20, 22\nxy, 1\n1 1\n")
    assert (played.stdout, "xy is no int" in played.stderr) == ("42\n2\n", True)
    assert space.golf("play", "p/v", "--", "2", "3").stdout == "5\n"
    assert space.golf("play", "p/v", "--case", "c2").stdout == "12\n"
    assert run([space.root / "build/p/v"], stdin="4, 5\n").stdout == "4, 5 -> 9\n"
    with space.terminal("watch", "p/v") as screen:
        screen.expect(f"{len(source)} bytes")
    assert space.golf("shrink", "p/v", "--steps", "6", "--seed", "1").returncode == 0
    (row,) = space.rows("check", "p/v-shrunk")
    assert (row["verdict"], row["bytes"] < len(source) - 12) == ("pass", True)


@pytest.mark.slow
def test_a_portable_function_has_a_portable_driver(space):
    source = "// @portable\n// @function void(char*,int*inout,int len,double)\n[](auto...){}"
    puzzle(space, "a, [1], 2 -> [1]").write("golfed/p/v.cpp", source)
    space.write("golfed/p/w.cpp", "// @portable\n[](auto,auto v,auto){return v;}")
    assert {row["verdict"] for row in space.rows("matrix", "--cxx", "g++", "clang++")} == {"pass"}


@pytest.mark.slow
def test_a_functions_printing_is_free(space):
    row = puzzle(space, "1 -> 1").judge("p", '#import<ios>\n[](int n){printf("%d",n);}', "score")
    assert row["bytes"] - row["without_print"] == len('printf("%d",n);')


GENERATOR = """from golfbench.puzzle import Case
def cases(rng):
    return [Case(f"n{n}", f"{n}\\n") for n in range(10, 30)]
"""
PROGRAM = '#include<cstdio>\nint main(){int n;scanf("%d",&n);printf("%d\\n",n*n);return n<0;}'


@pytest.mark.parametrize("reference", [PROGRAM, "[](int n) { return n * n; }"])
@pytest.mark.slow
def test_the_reference_answers_inputs(space, reference):
    space.write("reference/p/main.cpp", reference)
    assert "Added 2 cases" in space.golf("new", "p", "--inputs", "-", stdin="3\r\n\r\n4").stdout
    assert (space.root / "expected/p/case-2.out").read_text() == "16\n"
    space.write("reference/p/rules.py", GENERATOR)
    assert space.judge("p", "[](int n){return n*n;}")["cases"] == 22
    assert space.judge("p", "[](int n){return n*n%800;}")["failure"]["expected"] == "841\n"
    space.write(
        "reference/p/main.cpp", reference.replace("n*n", "n*n%800").replace("* n", "* n % 800")
    )
    assert space.rows("score", "p/v")[0]["verdict"] == "pass"


def test_inputs_need_a_reference_that_answers_them(space):
    assert_problem(space.golf("new", "p", "--inputs", "-", stdin="1"), "needs a reference")
    space.write("reference/p/main.cpp", PROGRAM)
    assert_problem(space.golf("new", "p", "--inputs", "-", stdin="1\n-2"), "'-2'", "exit status 1")
    space.write("reference/p/main.cpp", "oops")
    assert_problem(space.golf("new", "p", "--inputs", "-", stdin="1"), "compile-error", "oops")
    assert not list((space.root / "expected").iterdir())
