"""The first steps of `golf`, which come before anything slow or particular to Linux is loaded."""

import gc
import os
import sys

_COLLECT_AFTER = 100_000
"""Objects. Loading the harness makes tens of thousands, and none of them is garbage."""


def main() -> None:
    try:
        import signal

        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    except KeyboardInterrupt:
        os._exit(130)
    if sys.platform != "linux":
        print("golf: needs Linux; on this system, run it in WSL or a container", file=sys.stderr)
        sys.exit(2)
    if sys.getfilesystemencoding() != "utf-8":  # Cases, names and flags are UTF-8 in any locale.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", sys.argv[0], *sys.argv[1:]])

    gc.set_threshold(_COLLECT_AFTER)
    from . import cli

    status = cli.main()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os._exit(status)  # Every line has been flushed, and taking the modules apart is slow.
