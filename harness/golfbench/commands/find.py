"""golf find: searches for the shortest C formula that gives a table."""

import json
import time
from argparse import Namespace
from contextlib import closing

from ..compiler import tools
from ..find import finder, table
from ..report import terminal
from ..workspace import layout


def run(args: Namespace) -> int:
    question = table.read(args.pairs, args.vars, args.match)
    cache = layout.nearest_cache()
    terminal.progress("building the finder, once")
    tools.finder(cache)
    shown: list[str] = []
    state, started = finder.Progress(), time.monotonic()
    try:
        with closing(finder.search(cache, question, args.budget, args.jobs)) as search:
            for news in search:
                if news.best != state.best:
                    finder.confirm(cache, question, news.best)
                    shown.append(news.best)
                    if not args.json:
                        terminal.say(f"{len(news.best):>4}  {news.best}")
                state = news
                terminal.progress(
                    f"{time.monotonic() - started:.0f} of {args.budget:g} s, complete up to"
                    f" {terminal.plural(state.complete, 'byte')} (Ctrl-C keeps the best)"
                )
    except KeyboardInterrupt:
        if not shown:
            raise
    if args.json:
        found = [{"text": text, "bytes": len(text)} for text in reversed(shown)]
        terminal.say(json.dumps({"expressions": found, "complete": state.complete}))
    else:
        terminal.say(*terminal.wrap(_summary(shown[-1], state)))
    cache.trim_tools()
    return 0


def _summary(best: str, state: finder.Progress) -> str:
    summary = (
        f"The best has {terminal.plural(len(best), 'byte')}. The search was complete up to"
        f" {terminal.plural(state.complete, 'byte')}, with literals up to 99."
    )
    if state.exhausted:
        return f"{summary} Nothing was left to try."
    return f"{summary} A longer --budget may find a shorter one."
