"""A problem from Competitive Companion, from a file and through the listener."""

import contextlib
import http.client
import json
import re
import socket

import pytest

from golfbench.sites import listening, sources
from golfbench.system.errors import Problem
from importing import rules, said, stored
from support import DOUBLE, PATIENCE, assert_problem

PROBLEM = {
    "name": "A. Twice as Much",
    "group": "Mock",
    "interactive": False,
    "memoryLimit": 256,
    "timeLimit": 1500,
    "tests": [{"input": "1\r\n", "output": "2\n"}, {"input": "20", "output": "40\n"}],
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
    "batch": {"id": "0", "size": 1},
}
NAME = "a-twice-as-much"
CASES = {"sample-1.in": "1\n", "sample-1.out": "2\n", "sample-2.in": "20\n", "sample-2.out": "40\n"}


def body(**changes):
    return json.dumps(PROBLEM | changes).encode()


@contextlib.contextmanager
def listener(space, *words):
    """The command, and the port that it has taken."""
    with space.start("new", *words, "--listen", "0") as process:
        try:
            yield process, int(re.search(rb"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.kill()


def post(port, data, **headers):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, PATIENCE)) as client:
        client.request("POST", "/", data, {"Content-Type": "application/json"} | headers)
        return client.getresponse().status


def test_the_listener_waits_out_bad_requests_and_stops_after_one_problem(space):
    with listener(space) as (process, port):
        for origin in ("https://example.com", "http://localhost:8000", "null"):
            assert post(port, b"", Origin=origin) == 403
        assert post(port, b"", **{"Content-Length": str((16 << 20) + 1)}) == 413
        assert post(port, b"", **{"Content-Length": "-1"}) == 411
        for data in (b"{", b"[]", b"\xff", b"[" * 100_000, body(tests=[{"input": 1}])):
            assert post(port, data) == 400
        assert not list(space.root.glob("*/*"))
        assert post(port, body(), Origin="moz-extension://1234") == 200
        assert process.wait(PATIENCE) == 0
        assert process.stderr.read().count(b"golf: refused a request: ") == 10
    assert stored(space, NAME) == CASES
    assert rules(space, NAME) == {"time_limit": 1.5, "memory_limit": 256}
    assert space.judge(NAME, DOUBLE)["verdict"] == "pass"


def test_a_name_on_the_command_line_wins_and_no_reply_is_needed(space):
    with listener(space, "p") as (process, port):
        with socket.create_connection(("127.0.0.1", port)) as client:
            client.sendall(
                b"POST / HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s" % (len(body()), body())
            )
        assert process.wait(PATIENCE) == 0
    assert stored(space) == CASES


def test_an_interactive_problem_ends_the_wait(space):
    with listener(space) as (process, port):
        assert post(port, body(interactive=True)) == 422
        assert process.wait(PATIENCE) == 2
        assert b"interactive" in process.stderr.read()
    assert not list(space.root.glob("*/*"))


def test_it_takes_the_first_free_port_on_the_loopback_address():
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with listening.start((taken, 0), print) as mine:
            address, port = mine.socket.getsockname()
        assert address == "127.0.0.1" and port != taken
        with pytest.raises(Problem, match=f"port {taken}: in use"):
            listening.start((taken,), print)


def test_a_port_is_a_number(space):
    assert_problem(space.golf("new", "--listen", "p"), "no port")


def test_the_same_json_works_from_a_file_and_a_namesake_gets_a_puzzle_of_its_own(space):
    for data in (body(), body(), body(tests=[{"input": "a\n", "output": "b\n"}])):
        assert space.golf("new", "--cases", space.write("a.json", data)).returncode == 0
    assert stored(space, NAME) == CASES
    assert stored(space, f"{NAME}-2") == {"sample-1.in": "a\n", "sample-1.out": "b\n"}


def test_no_field_sets_anything_but_a_limit_within_its_bounds(space):
    data = body(sandbox=False, title="x", timeLimit=10**12, input={"type": "file", "fileName": "x"})
    words = said(space.golf("new", "p", "--cases", "-", stdin=data.decode()))
    assert "Not imported: time_limit" in words and "a file for the input" in words
    assert rules(space) == {"memory_limit": 256}


def test_a_sites_own_limit_stays(space):
    space.golf("new", "p", "--site", "anagol", "--cases", space.write("a.json", body()))
    assert rules(space) == {"site": "anagol", "memory_limit": 256}


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../up", "up"),
        ("/-.hidden\0\n", "hidden"),
        ("..", "problem"),
        ("Сумма A+B", "сумма-a-b"),
        ("𐐀" * 999, "𐐨" * 40),
    ],
    ids=range(5),
)
def test_a_name_is_never_a_path(title, name):
    assert sources.read(body(name=title), "a.json").name == name


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"1 -> 2", "not JSON"),
        (b"{}", "not a JSON object with 'tests'"),
        (body(tests={}), "'tests' must be a list"),
        (body(name=None), "'name' must be a string"),
        (body(tests=[{"input": ""}]), "test 1: 'output' must be a string"),
        (body(tests=[{"input": "\ud800", "output": ""}]), "test 1: 'input' holds half"),
        (body(timeLimit="1\nsandbox = false"), "'timeLimit' must be a number"),
        (body(memoryLimit=float("nan")), "'memoryLimit' must be a number"),
    ],
    ids=range(8),
)
def test_a_malformed_problem_is_refused_with_the_cause(data, why):
    with pytest.raises(Problem, match=f"^a.json: {why}"):
        sources.read(data, "a.json")
