"""Runs a command, and turns whatever stops it into one line and an exit status."""

import importlib
import os
import signal
import sys
from argparse import Namespace
from pathlib import Path

from ..report import terminal
from ..system import files, lane, workers
from ..system.errors import Problem
from ..workspace import layout

_INTERRUPTED = 130
_BROKEN_PIPE = 141
_BUILDERS = ("check", "score", "play", "export", "matrix", "shrink")


def run(args: Namespace) -> int:
    command = importlib.import_module(f"{__package__}.{args.command}")
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    try:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup.
                signal.signal(number, workers.interrupt)
        try:
            status = int(command.run(args))
            if args.command in _BUILDERS and (home := layout.enclosing()):
                home.tidy()
            return status
        finally:
            lane.close_all()
    except KeyboardInterrupt:
        terminal.progress("")
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except Problem as problem:
        terminal.warn(str(problem))
    except OSError as error:
        path = error.filename2 or error.filename
        where = f"{files.shown(path)}: " if isinstance(path, str | Path) else ""
        terminal.warn(f"{where}{error.strerror or error}")
    except RecursionError:
        terminal.warn("the input has brackets that are nested too deeply")
    except Exception as error:
        if os.environ.get("GOLF_DEBUG"):
            raise
        terminal.warn(f"a fault in the harness: {error!r}; GOLF_DEBUG=1 shows where")
    return 2
