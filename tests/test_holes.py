"""code.golf's holes, from a mock of the site on the loopback address. The holes are our own."""

import json
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support import assert_problem

EACH = "main(c,v)char**v;{for(;*++v;)%s}"
DOUBLES = EACH % 'printf("%d\n",2*atoi(*v));'
QUINE = 'main(){char*s="main(){char*s=%c%s%c;printf(s,34,s,34);}";printf(s,34,s,34);}'


def run_of(args, answer, **more):
    return {
        "args": args,
        "answer": answer,
        "multiset_item_delimiter": "",
        "output_delimiter": "",
    } | more


class Site(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        runs = self.server.holes.get(asked["hole"])
        self.reply(runs and {"logged_in": False, "runs": runs}, asked)

    def do_GET(self):
        *_, lang, scoring, _ = self.path.split("/")
        best = self.server.records.get((lang, scoring))
        self.reply([{scoring: best, "rank": 1}, {scoring: best + 5, "rank": 2}] if best else [])

    def reply(self, value, asked=None):
        self.server.requests.append((dict(self.headers), asked))
        self.send_response(404 if value is None else 200)
        self.end_headers()
        self.wfile.write(self.server.instead or json.dumps(value).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def site(space):
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        server.holes, server.records, server.requests, server.instead = {}, {}, [], b""
        url = f"http://127.0.0.1:{server.server_port}"
        server.fetch = lambda hole: space.golf(
            "new", hole, "--site", "code.golf", "--lang", "c", "--fetch", url, no_proxy="*"
        )
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


KINDS = {
    "no-input": ([run_of([], "1\n2")], 'main(){puts("1 \n2");}', 'main(){puts("2\n1");}'),
    "one-problem": (
        [run_of(["ab", "c"], "3"), run_of(["a", "b"], "2")],
        'main(c,v)char**v;{printf("%d",strlen(v[1])+strlen(v[2]));}',
        'main(){puts("3");}',
    ),
    "running-sum": (
        [run_of(["1", "2", "3"], "1\n3\n6")],
        "s;" + EACH % 'printf("%d\n",s+=atoi(*v));',
        EACH % "puts(*v);",
    ),
    "blank-lines": (
        [run_of(["a", "b"], "a\na\n\nb\nb")],
        EACH % 'printf("%s\n%s\n\n",*v,*v);',
        EACH % 'printf("%s\n%s\n",*v,*v);',
    ),
    "blocks": (
        [run_of([], "a\nb\n\nc\nd", multiset_item_delimiter="\n\n")],
        'main(){puts("c\nd\n\na\nb");}',
        'main(){puts("a\nd\n\nc\nb");}',
    ),
    "lines": (
        [run_of([], "a\nb\nb", multiset_item_delimiter="\n")],
        'main(){puts("b\na\nb");}',
        'main(){puts("b\na\na");}',
    ),
    "rijndael-s-box": ([run_of([], "1f")], 'main(){puts("1F");}', 'main(){puts("1e");}'),
    "filter": (
        [run_of(["a", "bb", "c"], "a\nc")],
        EACH % "1[*v]||puts(*v);",
        EACH % 'puts(1[*v]?"":*v);',
    ),
    "quine": (
        [run_of([], "main(){}")],
        QUINE,
        QUINE.replace("printf(s,34,s,34);}", "printf(s,34,s,34);puts(s+99);}"),
    ),
}


def verdicts(space, hole, *sources):
    return [space.judge(hole, source, suffix=".c")["verdict"] for source in sources]


@pytest.mark.parametrize("hole", KINDS)
@pytest.mark.slow
def test_each_kind_of_hole_gets_the_sites_verdict(space, site, hole):
    site.holes[hole], right, wrong = KINDS[hole]
    assert site.fetch(hole).returncode == 0
    assert verdicts(space, hole, right, wrong) == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("settings", "outputs", "right", "wrong"),
    [
        (
            'case_separator = "\\n\\n"',
            "aa bb cc",
            'printf("%s%s\n\n",*v,*v);',
            'printf("%s%s\n",*v,*v);',
        ),
        ("", "a  c", "**v-98&&puts(*v);", 'puts(**v-98?*v:"");'),
        ("batch_size = 2", "a b c", "c-3||puts(*v);", "c-4||puts(*v);"),
    ],
)
@pytest.mark.slow
def test_cases_of_ones_own_are_batched_as_the_hole_would(space, settings, outputs, right, wrong):
    space.write("reference/p/puzzle.toml", f'site = "code.golf"\n{settings}')
    for given, output in zip("abc", outputs.split(" "), strict=True):
        space.write(f"expected/p/{given}.in", given)
        space.write(f"expected/p/{given}.out", output)
    assert verdicts(space, "p", EACH % wrong, EACH % right) == ["wrong", "pass"]
    assert space.rows("check", "--case", "b")[0]["verdict"] == "pass"


def test_a_long_run_names_its_first_wrong_line_and_its_argument(space, site):
    numbers = range(100, 200)
    site.holes["twice"] = [run_of([*map(str, numbers)], "\n".join(str(2 * n) for n in numbers))]
    site.fetch("twice")
    row = space.judge("twice", DOUBLES.replace("(*v)", "(*v)%300"), suffix=".c")
    assert "first at line 51, for argument 51: '150'" in row["failure"]["message"]


@pytest.mark.slow
def test_fetching_again_adds_runs_and_renews_the_records(space, site):
    site.holes["twice"] = [run_of(["1"], "2")]
    site.records = {("c", "bytes"): 50, ("c", "chars"): 45, ("cpp", "bytes"): 90}
    site.fetch("twice")
    space.write("golfed/twice/v.c", DOUBLES)
    site.holes["twice"].append(run_of(["2"], "4"))
    site.records["c", "bytes"] = 49
    assert "Added 1 case" in site.fetch("twice").stdout
    saved = tomllib.loads((space.root / "reference/twice/puzzle.toml").read_text())
    assert (saved["records"], saved["char_records"]) == ({"c": 49, "c++": 90}, {"c": 45})
    assert len(site.requests) == 10
    assert not any("Cookie" in headers or "atoi" in str(asked) for headers, asked in site.requests)
    distances = [f"+{len(DOUBLES) - 49} against the record of 49 bytes", "record of 45 characters"]
    assert all(text in space.golf("score", "twice/v").stdout for text in distances)
    with space.terminal("watch", "twice/v") as screen:
        for text in distances:
            screen.expect(text)


@pytest.mark.parametrize(
    ("hole", "instead", "words"),
    [
        ("nothing", b"", "no hole 'nothing'"),
        ("twice", b"<html>", "not JSON"),
        ("twice", b'{"runs": [{"argv": []}]}', "args and an answer"),
        ("twice", json.dumps({"runs": [run_of([], "1")]}).encode(), "no list of rankings"),
    ],
)
def test_a_bad_reply_writes_nothing(space, site, hole, instead, words):
    site.holes["twice"], site.instead = [run_of(["1"], "2")], instead
    assert_problem(site.fetch(hole), words)
    assert sorted(path.name for path in space.root.rglob("*")) == ["expected", "golfed"]


def test_with_no_server_there_is_one_line(space, site):
    site.shutdown()
    site.server_close()
    assert_problem(site.fetch("twice"), "cannot be reached")


def test_a_saved_reply_works_and_several_right_answers_are_named(space):
    path = space.write("reply.json", json.dumps({"runs": [run_of(["2"], "4")]}))
    said = space.golf("new", "crossword", "--cases", path).stdout
    assert "only the one that the site has sent" in " ".join(said.split())
    assert verdicts(space, "crossword", DOUBLES) == ["pass"]


def test_an_export_brings_in_the_solutions_in_c_and_cpp(space):
    listed = [
        ("c", "bytes", DOUBLES),
        ("c", "chars", DOUBLES),
        ("cpp", "bytes", "é"),
        ("j", "bytes", "1"),
    ]
    solutions = [{"hole": "π", "lang": a, "scoring": b, "code": code} for a, b, code in listed]
    path = space.write("export.json", json.dumps({"solutions": solutions}))
    assert "new 'π' --fetch" in space.golf("open", path).stdout
    assert "Wrote 0 variants" in space.golf("open", path).stdout
    written = {each.name: each.read_text() for each in (space.root / "golfed/π").iterdir()}
    assert written == {"c-bytes.c": DOUBLES + "\n", "cpp-bytes.cpp": "é\n"}
    path.write_text(json.dumps({"solutions": [solutions[0] | {"hole": "../x"}]}))
    assert_problem(space.golf("open", path), "cannot name a puzzle")
