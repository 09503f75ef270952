"""Makes the README's picture from a real run of golf watch in tmux. Run it with `make pictures`."""

import html
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DOCS = Path(__file__).resolve().parent
GOLF = [sys.executable, str(DOCS.parent / "harness/golf")]
CASES = b"0 -> 0\n7 -> 7\n10 -> 1\n1234 -> 10\n99 -> 18\n"
PROGRAM = "[](int n){int s=n;for(;%s;return s;}"
# Each save, and the text that shows when watch has finished with it. The first is not pictured.
SAVES = (("n;n/=10)s-=n/10*9", "bytes"), ("n/=9;)s-=n*9", "replay"), ("n/=10;)s-=n*9", "against"))

COLOURS = {"2": "#8b949e", "31": "#ff7b72", "32": "#7ee787", "33": "#e3b341"}
COLUMNS, CELL, LINE, MARGIN = 80, 8.4, 18, 12


def watch_screen(home: Path) -> str:
    def tmux(*words: str) -> str:
        command = ["tmux", "-u", "-f", "/dev/null", "-S", str(home / "socket"), *words]
        return subprocess.run(command, cwd=home, capture_output=True, text=True, check=True).stdout

    def save(part: str) -> None:
        (home / "golfed/digits/first.cpp").write_text(PROGRAM % part)

    def screen_with(sign: str, unlike: str) -> str:
        deadline = time.monotonic() + 120
        while sign not in (screen := tmux("capture-pane", "-ep")) or screen == unlike:
            if time.monotonic() > deadline:
                raise SystemExit(f"golf watch never showed '{sign}':\n{screen}")
            time.sleep(0.5)
        return screen

    for folder in ("golfed", "expected", "bin"):
        (home / folder).mkdir()
    (home / "bin/golf").symlink_to(GOLF[1])
    new = [*GOLF, "new", "digits", "--cases", "-"]
    subprocess.run(new, cwd=home, input=CASES, capture_output=True, check=True)
    save(SAVES[0][0])
    shell = f"PATH={home}/bin:$PATH exec golf watch digits"
    tmux("new-session", "-d", "-x", str(COLUMNS), "-y", "24", shell)
    try:
        screen, shown = screen_with(SAVES[0][1], ""), ["$ golf watch digits"]
        for part, sign in SAVES[1:]:
            save(part)
            screen = screen_with(sign, screen)
            report = screen.partition("\n\n")[0]
            shown.append(f"\x1b[33m── after saving {PROGRAM % part}\x1b[0m\n{report}")
        return "\n\n".join(shown)
    finally:
        tmux("kill-server")


def svg(screen: str) -> str:
    rows, colour = [], ""
    for number, line in enumerate(screen.rstrip().split("\n"), 1):
        spans = ""
        for codes, text in re.findall(r"(?:\x1b\[([\d;]*)m)?([^\x1b]*)", line):
            for code in re.findall(r"\d+", codes):
                colour = COLOURS.get(code, "" if code in ("0", "39") else colour)
            if text:
                spans += f'<tspan fill="{colour or "#e6edf3"}">{html.escape(text)}</tspan>'
        rows.append(f'<text x="{MARGIN}" y="{MARGIN + LINE * number - 4}">{spans}</text>\n')
    size = f'width="{COLUMNS * CELL + 2 * MARGIN:.0f}" height="{LINE * len(rows) + 2 * MARGIN}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="14"'
        ' xml:space="preserve" style="white-space:pre">\n'
        f'<rect {size} rx="6" fill="#0d1117"/>\n{"".join(rows)}</svg>\n'
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        (DOCS / "watch.svg").write_text(svg(watch_screen(Path(name))))
