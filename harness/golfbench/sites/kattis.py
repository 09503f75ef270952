"""The rules of a Kattis problem package, as settings of a puzzle."""

import re
from pathlib import Path

from ..system import files
from ..system.errors import Problem
from .imported import Imported

_NOT_CASES = re.compile(r"invalid_(inputs?|answer|output)|valid_output|.*\.files")
_FLAG_KEYS = "(?:output_)?validator_(?:flags|args)"
_OTHER_FLAG_KEYS = "(?:input_validator|grader)_(?:flags|args)"
_WHOLE_PROBLEM = ("problem.yaml", "data/testdata.yaml", "data/test_group.yaml")
_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


def holds_cases(folder_name: str) -> bool:
    return not _NOT_CASES.fullmatch(folder_name)


def package_around(source: Path) -> Path | None:
    """The package that this folder is, or whose data it is a part of."""
    folder = source.resolve()
    homes = [folder, *(each.parent for each in (folder, *folder.parents) if each.name == "data")]
    return next((home for home in homes if (home / "problem.yaml").is_file()), None)


def add_rules(package: Path | None, top: Path, found: Imported) -> None:
    """Compares as the default validator does, and notes each rule that cannot be imported."""
    flags: list[str] = []
    if package:
        kind = _words(package / "problem.yaml", "type|validation")
        if special := next((word for word in kind if word in ("interactive", "multi-pass")), ""):
            raise Problem(
                f"{files.shown(package)}: this problem is {special}, so stored answers cannot judge"
                " it; a dialogue() hook in rules.py can"
            )
        flags = _flags(package, top.resolve(), found)
        _add_the_rest(package, found)
        if "custom" in kind or any(package.glob("output_validator*")):
            found.notes.append(
                "The custom validator is not imported, so only the stored answers will pass."
                " A nearest() hook in rules.py can accept others."
            )
    found.reason = "as Kattis judges"
    found.settings["compare"] = '"exact"' if "space_change_sensitive" in flags else '"tokens"'
    if "case_sensitive" not in flags:
        found.settings["ignore_case"] = "true"
    sizes: dict[str, float] = {}
    unknown = [flag for flag in flags if flag not in ("case_sensitive", "space_change_sensitive")]
    for flag, size in zip(flags, flags[1:], strict=False):
        if flag in _TOLERANCES and re.fullmatch(r"(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?", size):
            sizes |= dict.fromkeys(_TOLERANCES[flag], float(size))
            unknown.remove(flag)
            unknown.remove(size)
    if sizes.get("absolute", -1) == sizes.get("relative"):
        found.settings["tolerance"] = repr(sizes["absolute"])
    elif sizes:
        found.settings["tolerance"] = f"{{{', '.join(f'{k} = {v!r}' for k, v in sizes.items())}}}"
    if unknown:
        found.notes.append(f"These validator flags are not imported: {' '.join(unknown)}.")


def _add_the_rest(package: Path, found: Imported) -> None:
    limits = _words(package / "problem.yaml", "limits")
    for key, size in zip(limits, limits[1:], strict=False):
        if key == "memory:" and size.isdecimal():
            found.settings["memory_limit"] = str(int(size))
    others = (_words(path, _OTHER_FLAG_KEYS) for path in sorted(package.rglob("*.yaml")))
    if words := dict.fromkeys(word for own in others for word in own):
        found.notes.append(
            "The flags of input validators and graders decide no verdict here, and are not"
            f" imported: {' '.join(words)}."
        )


def _flags(package: Path, top: Path, found: Imported) -> list[str]:
    """The flags that hold for every imported case. Those of only some cases are noted."""
    general, *of_data = (package / name for name in _WHOLE_PROBLEM)
    own = {
        path: words
        for path in sorted((package / "data").rglob("*.yaml"))
        if (words := _words(path, _FLAG_KEYS)) and all(map(holds_cases, path.parts))
    }

    def inherited(case: Path) -> list[str]:
        groups = [folder / path.name for folder in case.parents for path in of_data]
        return next((own[p] for p in (case.with_suffix(".yaml"), *groups) if p in own), [])

    in_use = [inherited(case) for case in top.rglob("*.in") if all(map(holds_cases, case.parts))]
    agreed = bool(in_use) and all(words == in_use[0] for words in in_use)
    shared = in_use[0] if agreed else inherited(package / "data/any")
    found.notes += [
        f"{files.shown(path)}: these validator flags hold for only some cases, and are not"
        f" imported: {' '.join(words)}."
        for path, words in own.items()
        if words != shared and not agreed
    ]
    return _words(general, _FLAG_KEYS) + shared


def _words(path: Path, key: str) -> list[str]:
    """The words of a top-level key's value in YAML, whether it is a string or a list."""
    text = re.sub(r"(?m)(^|\s)#.*", "", files.read_text(path).decode(errors="replace"))
    values = re.findall(rf"(?m)^(?:{key}) *:(.*(?:\n(?:[ \t-].*)?)*)", text)
    words = re.findall(r"""[^\s,\[\]"']+""", " ".join(values))
    return [word for word in words if word not in ("-", ">", "|", ">-")]
