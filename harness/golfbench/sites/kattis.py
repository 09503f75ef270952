"""The rules of a Kattis problem package, as settings of a puzzle."""

import re
import sys
from pathlib import Path
from typing import Any

from ..system import files
from ..system.errors import Problem
from ..system.limits import MIB
from ..workspace.settings import Settings
from .imported import Imported

_NOT_CASES = re.compile(r"invalid_(inputs?|answer|output)|valid_output|.*\.files")
_GROUP_FILES = ("test_group.yaml", "testdata.yaml")
_FLAG_KEYS = ("output_validator_args", "output_validator_flags")
_NUMBER = re.compile(r"\+?(\d{1,15}\.?\d*|\.\d+)([eE][-+]?\d\d?)?", re.ASCII)
_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}
_LIMITS = {
    "time_limit": ("time_limit", 1),
    "memory": ("memory_limit", 1),
    "output": ("output_limit", MIB),
    "code": ("source_limit", 1024),
}
_REFUSED = {
    "interactive": "a dialogue() hook in rules.py can",
    "multi-pass": "a dialogue() hook in rules.py can",
    "submit-answer": "it takes the answers themselves, and no program",
}
# Each key that is imported, or that no verdict depends on. Any other is reported.
_PROBLEM_KEYS = re.compile(
    r"problem_format_version|type|name|uuid|version|credits|author|source|source_url|license"
    r"|rights_owner|embargo_until|keywords|limits|validation|validator_flags"
)
_CASE_KEYS = re.compile(
    r"args|(in|out)put_(validator|visualizer)_(args|flags)|full_feedback|hint|description"
)
_OTHER_RULES = ("include", "graders", "static_validator", ".timelimit", "domjudge-problem.ini")


def holds_cases(folder_name: str) -> bool:
    return not _NOT_CASES.fullmatch(folder_name)


class Package:
    def __init__(self, home: Path) -> None:
        self.home, self._problem = home, home / "problem.yaml"
        self._loaded: dict[Path, dict[str, Any]] = {}
        self._kinds = self._words(self._problem, "type") + self._words(self._problem, "validation")
        if kind := next((kind for kind in self._kinds if kind in _REFUSED), ""):
            raise Problem(
                f"{files.shown(home)}: this problem is {kind}, so stored answers cannot judge it;"
                f" {_REFUSED[kind]}"
            )

    def arguments(self, case: Path) -> list[str]:
        return self._inherited(case, ("args",))[1]

    def add_rules(self, cases: list[Path], found: Imported) -> None:
        """Imports what holds for all these cases, and notes each rule that is not imported."""
        flags = dict(self._inherited(case, _FLAG_KEYS) for case in cases)
        shared: list[str] = next(iter(flags.values()), [])
        if any(words != shared for words in flags.values()):
            _, shared = self._inherited(self.home / "data/any.in", _FLAG_KEYS)
            for path, words in flags.items():
                if words != shared and path != self._problem:
                    _note(found, path, f"{' '.join(words) or 'no flags'}, for only some cases")
        add_comparison(self._words(self._problem, "validator_flags") + shared, found)
        found.settings["require_success"] = "true"
        self._add_limits(found)
        for path, values in self._loaded.items():
            known = _PROBLEM_KEYS if path == self._problem else _CASE_KEYS
            _note(found, path, *(key for key in values if not known.fullmatch(key)))
        odd = set(self._kinds) - {"pass-fail", "default", "custom"}
        _note(found, self._problem, *(f"the type {kind}" for kind in sorted(odd)))
        _note(found, self.home, *(name for name in _OTHER_RULES if (self.home / name).exists()))
        if "custom" in self._kinds or any(self.home.glob("output_validator*")):
            found.notes.append(
                "The custom validator is not imported, so only the stored answers will pass."
                " A nearest() hook in rules.py can accept others."
            )

    def _add_limits(self, found: Imported) -> None:
        limits = self._values(self._problem).get("limits", {})
        if not isinstance(limits, dict):
            raise Problem(f"{files.shown(self._problem)}: limits must be a map of keys to numbers")
        for key, (setting, unit) in _LIMITS.items():
            if key in limits:
                if not isinstance(size := limits[key], str) or not _NUMBER.fullmatch(size):
                    raise Problem(f"{files.shown(self._problem)}: limits.{key} must be a number")
                found.settings[setting] = f"{float(size) * unit:.15g}"
        # On Kattis the stack may take all of the memory.
        memory = found.settings.get("memory_limit", str(Settings.memory_limit))
        found.settings["stack_limit"] = memory
        others = (key for key in limits if key not in _LIMITS and not key.startswith("validation_"))
        _note(found, self._problem, *(f"limits.{key}" for key in others))

    def _inherited(self, case: Path, keys: tuple[str, ...]) -> tuple[Path, list[str]]:
        """From the case's own file, or else from the nearest group that has one of the keys."""
        groups = [folder for folder in case.parents if self.home in folder.parents]
        paths = [case.with_suffix(".yaml"), *(g / name for g in groups for name in _GROUP_FILES)]
        places = [(path, key) for path in paths for key in keys if key in self._values(path)]
        return (places[0][0], self._words(*places[0])) if places else (self._problem, [])

    def _words(self, path: Path, key: str) -> list[str]:
        """A string's words, or a list's strings."""
        value = self._values(path).get(key, [])
        if isinstance(value, dict) and key in _FLAG_KEYS:  # The old form also names a validator.
            value = value.get("flags", [])
        words = value.split() if isinstance(value, str) else value
        if not isinstance(words, list) or not all(map(_is_word, words)):
            raise Problem(f"{files.shown(path)}: {key} must be a string or a list of strings")
        return words

    def _values(self, path: Path) -> dict[str, Any]:
        if path not in self._loaded:
            self._loaded[path] = _load(path) if path.is_file() else {}
        return self._loaded[path]


def package_around(source: Path) -> Package | None:
    """The package that this folder is, or whose data it is a part of."""
    folder = source.resolve()
    homes = [folder, *(each.parent for each in (folder, *folder.parents) if each.name == "data")]
    return next((Package(home) for home in homes if (home / "problem.yaml").is_file()), None)


def add_comparison(flags: list[str], found: Imported) -> None:
    """Compares as the default validator does with these flags."""
    found.reason = "as Kattis judges"
    found.settings["compare"] = '"exact"' if "space_change_sensitive" in flags else '"tokens"'
    if "case_sensitive" not in flags:
        found.settings["ignore_case"] = "true"
    sizes: dict[str, float] = {}
    unknown = [flag for flag in flags if flag not in ("case_sensitive", "space_change_sensitive")]
    for flag, size in zip(flags, flags[1:], strict=False):
        if flag in _TOLERANCES and _NUMBER.fullmatch(size):
            sizes |= dict.fromkeys(_TOLERANCES[flag], float(size))
            unknown.remove(flag)
            unknown.remove(size)
    if sizes.get("absolute", -1) == sizes.get("relative"):
        found.settings["tolerance"] = repr(sizes["absolute"])
    elif sizes:
        found.settings["tolerance"] = f"{{{', '.join(f'{k} = {v!r}' for k, v in sizes.items())}}}"
    if unknown:
        found.notes.append(f"These validator flags are not imported: {' '.join(unknown)}.")


def _note(found: Imported, path: Path, *rules: str) -> None:
    if rules:
        found.notes.append(f"Not imported from {files.shown(path)}: {', '.join(rules)}.")


def _is_word(value: object) -> bool:
    """Whether a program can be given this as an argument."""
    return isinstance(value, str) and not re.search("[\0\ud800-\udfff]", value)


def _load(path: Path) -> dict[str, Any]:
    """Every scalar stays a string, so an argument such as 010 is passed as it is written."""
    try:
        import yaml
    except ImportError:
        raise Problem(
            f"{files.shown(path)}: reading it needs PyYAML; run 'sudo apt install python3-yaml'"
            f" or '{sys.executable} -m pip install PyYAML'"
        ) from None
    try:
        values = yaml.load(files.read(path), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise Problem(f"{files.shown(path)}{line}: not YAML: {error.problem}") from None
    except yaml.YAMLError as error:
        raise Problem(f"{files.shown(path)}: not YAML: {str(error).splitlines()[0]}") from None
    if values and not isinstance(values, dict):
        raise Problem(f"{files.shown(path)}: must be a map of keys to values")
    return {key: value for key, value in (values or {}).items() if value not in ("", "~", "null")}
