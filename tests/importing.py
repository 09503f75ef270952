"""What an import has left in a workspace."""

import tomllib


def stored(space, puzzle="p"):
    return {path.name: path.read_text() for path in (space.root / "expected" / puzzle).iterdir()}


def rules(space, puzzle="p"):
    return tomllib.loads((space.root / "reference" / puzzle / "puzzle.toml").read_text())


def said(done):
    """The output without its line breaks."""
    return " ".join(done.stdout.split())
