"""golf find: searches for the shortest C formula that gives a table."""

import json
import time
from argparse import Namespace
from contextlib import closing

from ..compiler import tools
from ..find import finder, table
from ..report import terminal
from ..workspace import layout

_FALLBACK_SECONDS = 2
"""The first answer is long, so it is shown only if nothing beats it in this time."""


def run(args: Namespace) -> int:
    question = table.read(args.pairs, args.vars, args.match)
    cache = layout.nearest_cache()
    terminal.progress("building the finder, once")
    tools.finder(cache)
    shown: list[str] = []

    def show(formula: str) -> None:
        if formula not in shown:
            finder.confirm(cache, question, formula)
            shown.append(formula)
            if not args.json:
                terminal.say(f"{len(formula):>4}  {formula}")

    state, started = finder.Progress(), time.monotonic()
    try:
        with closing(finder.search(cache, question, args.budget, args.jobs)) as search:
            for state in search:
                if not state.best:
                    continue
                spent = time.monotonic() - started
                if not state.fallback or (spent > _FALLBACK_SECONDS and not args.json):
                    show(state.best)
                terminal.progress(
                    f"{spent:.0f} of {args.budget:.10g} s, complete up to"
                    f" {terminal.plural(state.covered, 'byte')} (Ctrl-C keeps the best)"
                )
    except KeyboardInterrupt:
        if not state.best:
            raise
    show(state.best)
    if args.json:
        found = [{"text": text, "bytes": len(text)} for text in reversed(shown)]
        terminal.say(json.dumps({"expressions": found, "complete": state.covered}))
    else:
        terminal.say(*terminal.wrap(_summary(state)))
    cache.trim_tools()
    return 0


def _summary(state: finder.Progress) -> str:
    best = f"The best has {terminal.plural(len(state.best), 'byte')}."
    if state.covered == len(state.best) - 1:
        return f"{best} No formula with literals up to 99 is shorter."
    advice = "A longer --budget may find a shorter one."
    if state.exhausted:
        advice = "It stopped early at its limits, so a shorter one may still exist."
    return (
        f"{best} The search was complete up to {terminal.plural(state.covered, 'byte')},"
        f" with literals up to 99. {advice}"
    )
