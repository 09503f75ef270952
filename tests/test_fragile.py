"""Programs that read their own stack: the fragile mark, the hint, and other distributions."""

import json
import os
import shutil

import pytest

from support import GOLF, HI, ROOT, c, isolated, needs_par_toolchain, run

pytestmark = pytest.mark.slow

# So deep in the stack, nothing has written before main, and the kernel's zeros are still there.
LUCKY = c('volatile char a[60000];puts(a[9]?"ho":"hi");')
# The loader has used this part of the stack. A smaller part may hold only its saved zeros.
UNLUCKY = c('volatile long a[2048];long any=0;for(int i=2048;i--;)any|=a[i];puts(any?"ho":"hi");')
UBUNTU = "-fstack-protector-strong -fstack-clash-protection -fcf-protection"


def test_a_lucky_pass_is_marked_by_every_command(hi):
    for command in ("check", "score", "score"):  # The last one reuses the stored pass.
        row = hi.judge("hi", LUCKY, command)
        assert row["verdict"] == "pass"
        assert row["fragile"].startswith("with junk on the stack, case greets fails (wrong)")
    for words in (["check"], ["score"], ["export", "hi/v"]):
        done = hi.golf(*words)
        assert done.returncode == 0
        assert "ragile:" in done.stdout and "never sets" in " ".join(done.stdout.split())
    with hi.terminal("watch", "hi/v") as screen:
        screen.expect("pass, fragile")
        screen.expect("with junk on the stack")


def test_a_sound_program_is_not_marked(hi):
    assert "fragile" not in hi.judge("hi", HI)


def test_the_junk_leaves_mains_arguments_alone(space):
    space.write("expected/p/a.args", '["hi"]')
    space.write("expected/p/a.out", "2 hi")
    source = '#include<cstdio>\nint main(int n,char**v){printf("%d %s",n,v[1]);}'
    assert space.judge("p", source).keys().isdisjoint({"fragile", "failure"})


def test_a_failure_that_zeros_would_hide_gets_a_hint(hi):
    row = hi.judge("hi", UNLUCKY)
    assert row["verdict"] == "wrong"
    assert "it passes on a zeroed stack" in row["failure"]["message"]
    assert "zeroed" not in hi.judge("hi", c('puts("ho");'))["failure"]["message"]


def test_shrink_refuses_a_fragile_input(hi):
    hi.write("golfed/hi/v.cpp", LUCKY)
    done = hi.golf("shrink", "hi/v")
    assert (done.returncode, "because it is fragile" in done.stderr) == (1, True)


@pytest.mark.parametrize("name", ["torus", "stripes", "stack-entropy"])
def test_a_nethack_variant_does_not_depend_on_what_the_loader_saves(shipped, tmp_path, name):
    """The tunable makes the loader save other registers on the stack, as another CPU would."""
    needs_par_toolchain()
    rules = shipped.root / "reference/nethack/rules.py"
    tunable = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-XSAVEC,-XSAVE"}
    patch = f"\nfrom golfbench.judge import launch as _l\n_l._ENVIRONMENT.update({tunable})\n"
    rules.write_text(rules.read_text() + patch)
    assert shipped.rows("check", f"nethack/{name}")[0]["verdict"] == "pass"


def test_ubuntu_builds_with_the_defaults_that_toolchain_names(shipped, tmp_path):
    needs_par_toolchain()
    for name in ("g++", "gcc"):
        script = f'#!/bin/sh\nexec {shutil.which(name)} {UBUNTU} "$@"\n'
        (wrapper := shipped.write(f".bin/{name}", script)).chmod(0o755)
    release = shipped.write(".os-release", "ID=ubuntu\n")

    def check(*words):
        command = isolated(f"mount --bind {release} /etc/os-release", [*GOLF, "check", *words])
        return run(command, shipped.root, PATH=f"{wrapper.parent}:{os.environ['PATH']}")

    names = [str(path.relative_to(ROOT / "golfed")) for path in ROOT.glob("golfed/*/*")]
    report = json.loads(check("--json", *names).stdout)
    assert report["toolchain"] == "g++-12 x86_64 ubuntu"
    assert {row["verdict"] for row in report["variants"]} == {"pass"}
    assert "hardening defaults of debian" in check("cards/nibbles").stdout
