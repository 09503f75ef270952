"""What the tests of the shrinker share: its engine, and a way to run many programs."""

import subprocess

from golfbench.shrink.rewriter import Rewriter
from golfbench.system.cache import Cache
from support import CACHE, PATIENCE, ROOT

GCC = ("implicit-int", "extensions", "unoptimised", "utf-16", "gcc")
PROGRAMS = ROOT / "tests/benchmarks/programs"


def engine(*mode, **more):
    return Rewriter(Cache(CACHE), (*GCC, *mode), **more)


def inputs_of(program):
    """Each line of the file beside a benchmark's program is one input."""
    path = program.with_name("inputs")
    lines = path.read_bytes().splitlines() if path.exists() else [b""]
    return [line.replace(b"\\n", b"\n") + b"\n" for line in lines]


class Together:
    """Programs that are compiled as one, because the headers take most of the time."""

    def __init__(self, folder, sources, prelude=b""):
        picks = b"".join(b"(void(*)())golf_%d_entry," % n for n in range(len(sources)))
        unit = b"#include<bits/stdc++.h>\n" + prelude + b"\n" + b"".join(engine().members(sources))
        unit += b"void(*golf_all[])()={%s};" % picks
        unit += (
            b'int main(int n,char**v){((int(*)(int,char**))golf_all[atoi(getenv("PICK"))])(n,v);}'
        )
        self._binary = folder / "together"
        command = ["g++", "-w", "-xc++", "-", "-o", self._binary]
        built = subprocess.run(command, input=unit, capture_output=True, check=False)
        assert built.returncode == 0, built.stderr.decode()[:3000]

    def lines(self, number, given, arguments=()):
        done = subprocess.run(
            ["prlimit", "--cpu=5", self._binary, *arguments],
            input=given,
            env={"PICK": str(number), "PATH": "/usr/bin:/bin"},
            capture_output=True,
            timeout=PATIENCE,
            check=True,
        )
        return [line.rstrip() for line in done.stdout.rstrip().split(b"\n")]
