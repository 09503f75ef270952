"""The installed product, the tutorial, and the help."""

import os
import re
import shutil
import sys

import pytest

from golfbench import __version__, cli
from support import GOLF, ROOT, run

pytestmark = pytest.mark.slow

WHEELS = ["--no-index", "--no-deps", "--find-links", "/usr/share/python-wheels"]


def must(command, cwd=None, **env):
    done = run(command, cwd, **env)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def export(tmp_path):
    """A new repository with the project's files and no build/, since a stale one hides gaps."""
    folder = tmp_path / "export"
    ignored = shutil.ignore_patterns(".git", ".golf", "build", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=ignored)
    must(["git", "init", "-q"], folder)
    must(["git", "add", "."], folder)
    must(["git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "Export"], folder)
    return folder


def contents(root):
    paths = [p for top in ("golfed", "expected", "reference") for p in (root / top).rglob("*")]
    return {
        p.relative_to(root): p.read_bytes() for p in paths if p.is_file() and p.suffix != ".pyc"
    }


def listed(root, pattern):
    return {path.relative_to(root) for path in root.glob(pattern)}


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_works_outside_the_checkout(export, tmp_path, route):
    must([sys.executable, "-m", "venv", tmp_path / "venv"])
    pip, golf = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/golf"
    source = f"git+file://{export}"
    if route == "wheel":
        must([pip, "wheel", *WHEELS, "-w", tmp_path / "dist", export])
        (source,) = (tmp_path / "dist").glob("*.whl")
    must([pip, "install", *WHEELS, source])
    shutil.rmtree(export)
    assert must([golf, "--version"]) == f"golf {__version__}\n"
    must([golf, "init", "mine"], tmp_path)
    home = tmp_path / "mine"
    assert contents(home) == contents(ROOT)
    assert "3 passed" in must(
        [golf, "check", "cards/portable", "nethack/portable", "scale/reference"],
        home,
        GOLF_CACHE="",
    )
    assert re.search(
        r"portable +\d+ +\d+", must([golf, "score", "cards/portable"], home, GOLF_CACHE="")
    )
    package = next((tmp_path / "venv").glob("lib/*/site-packages/golfbench"))
    assert listed(package / "shipped", "*/**/*pp") >= listed(ROOT / "harness", "*/**/*pp")
    assert listed(package, "**/*.py") >= listed(ROOT / "harness/golfbench", "**/*.py")


def test_the_readmes_link_installs_golf(tmp_path):
    link = re.search(r"(?m)^    (mkdir .* ln -s .*)", (ROOT / "README.md").read_text())[1]
    must(["sh", "-ec", link], ROOT, HOME=str(tmp_path), PWD=str(ROOT))
    path = f"{tmp_path}/.local/bin:{os.environ['PATH']}"
    printed = must(
        ["sh", "-ec", "golf init w; cd w; golf check cards/portable"], tmp_path, PATH=path
    )
    assert "\n  golf check\n" in printed and "1 passed" in printed


def test_the_tutorial(tmp_path):
    page = (ROOT / "docs/tutorial.md").read_text()
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/golf").symlink_to(ROOT / "harness/golf")
    script = "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL))
    printed = must(["bash", "-ec", script], tmp_path, PATH=f"{tmp_path}/bin:{os.environ['PATH']}")
    shown = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    assert [text in printed for text in shown] == [True, True]
    assert "s+=n%10" in (tmp_path / "my-golf/golfed/digits/earlier.cpp").read_text()


@pytest.mark.parametrize("command", cli._COMMANDS)
def test_each_help_has_an_example(command):
    assert f"example:\n  golf {command} " in must([*GOLF, command, "--help"])
    assert f"| `{command} " in (ROOT / "docs/commands.md").read_text()


def test_make_help_lists_the_targets():
    listed = {line.split()[0] for line in must(["make", "help"], ROOT).splitlines()}
    assert listed >= {"check", "score", "play", "test", "lint", "bench", "clean"}


def test_the_docs_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("reference/*/README.md")]:
        for link, anchor in re.findall(r"[^[]\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / link if link else page
            assert target.exists(), (page, link)
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
            slugs = [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in titles]
            assert not anchor or anchor in slugs, (page, link, anchor)
