"""Plays Minimal NetHack against a program that picks its own squares. See README.md."""

import math
import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from golfbench.puzzle import Case, Exchange, Launch, Session

Square = tuple[int, int]

WIDTH, HEIGHT = 16, 5
SQUARES = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
MOVES = {offset: move for move, offset in STEPS.items()}
MIRRORED = {"left": "right", "right": "left"}

# To use every core, some launches start up, and some make their moves, while one is judged.
LAUNCHES_AHEAD = 3
GAMES_BEHIND = 2
LEAST_LAUNCHES = 1000
LAUNCHES_TO_SEE_ALL = 2000
LAUNCHES_TO_TRUST_START = 20
LEAST_CHANCE = 1 / 100
# The bets against rare squares: see `Spread`.
LAUNCHES_BEFORE_BETS = 500
LAUNCHES_A_ROUND = 50
MOST_LAUNCHES = 10_000
CONVICTED, CLEARED = math.log(1e8), -3.0


@cache
def step(square: Square, move: str) -> Square:
    x, y = square[0] + STEPS[move][0], square[1] + STEPS[move][1]
    return (x, y) if 0 <= x < WIDTH and 0 <= y < HEIGHT else square


def mirror(square: Square) -> Square:
    return WIDTH - 1 - square[0], square[1]


def label(square: Square) -> str:
    return f"{square[0]},{square[1]}"


@cache
def draw(player: Square, amulet: Square) -> bytes:
    rows = [bytearray(b"." * WIDTH) for _ in range(HEIGHT)]
    rows[amulet[1]][amulet[0]] = ord('"')
    rows[player[1]][player[0]] = ord("@")
    return b"\n".join(rows)


@cache
def _routes(goal: Square, amulet: Square) -> dict[Square, str]:
    """For each square, the first move of a shortest way to `goal` that avoids the amulet."""
    first_move, reached = {goal: ""}, [goal]
    for square in reached:
        for move, (dx, dy) in STEPS.items():
            before = square[0] - dx, square[1] - dy
            if (
                before not in first_move
                and before != amulet
                and (0 <= before[0] < WIDTH and 0 <= before[1] < HEIGHT)
            ):
                first_move[before] = move
                reached.append(before)
    return first_move


@dataclass(frozen=True)
class Fixture:
    name: str
    player: Square
    amulet: Square
    moves: list[str]
    frames: list[bytes]

    @staticmethod
    def parse(case: Case) -> "Fixture":
        square = r"\s+(\d+)\s*,\s*(\d+)\s+"
        pattern = rf"\s*player{square}amulet{square}moves((?:\s+(?:{'|'.join(STEPS)}))*)\s*"
        if not (match := re.fullmatch(pattern, case.input.decode(errors="replace"))):
            raise ValueError(f"{case.name}.in is not 'player X,Y', 'amulet X,Y', 'moves up ...'")
        player, amulet = (int(match[1]), int(match[2])), (int(match[3]), int(match[4]))
        if player == amulet or player not in SQUARES or amulet not in SQUARES:
            raise ValueError(f"{case.name}.in needs two different squares of the dungeon")
        screen = Screen()
        screen.add(case.output + b"\n")
        return Fixture(case.name, player, amulet, match[5].split(), screen.everything())

    def mirrored(self) -> "Fixture":
        moves = [MIRRORED.get(move, move) for move in self.moves]
        frames = [b"\n".join(row[::-1] for row in frame.split(b"\n")) for frame in self.frames]
        return Fixture(self.name, mirror(self.player), mirror(self.amulet), moves, frames)


class Screen:
    """Output as frames: blank lines are dropped, and a frame repeated in a row counts once."""

    def __init__(self) -> None:
        self.frames: list[bytes] = []
        self._rows: list[bytes] = []
        self._tail = b""

    def add(self, data: bytes) -> None:
        whole, _, self._tail = (self._tail + data).rpartition(b"\n")
        rows = [row.rstrip(b" ") for row in whole.split(b"\n")] if b" " in whole else None
        self._rows += filter(None, rows or whole.split(b"\n"))
        complete = len(self._rows) - len(self._rows) % HEIGHT
        for top in range(0, complete, HEIGHT):
            frame = b"\n".join(self._rows[top : top + HEIGHT])
            if frame not in self.frames[-1:]:
                self.frames.append(frame)
        del self._rows[:complete]

    def everything(self) -> list[bytes]:
        """The frames, and after them whatever has not yet made a whole one."""
        rest = b"\n".join([*self._rows, self._tail.rstrip(b" ")]).rstrip(b"\n")
        return self.frames + [rest] if rest and rest not in self.frames[-1:] else self.frames

    def shows(self, count: int) -> bool:
        """Whether that many frames are out. The last row's newline may still be to come."""
        if len(self.frames) != count - 1 or len(self._rows) != HEIGHT - 1:
            return len(self.frames) >= count
        return len(self._tail) >= WIDTH and len(self.everything()) == count


class Game:
    """One launch: the moves planned for it, and the frames that they must give."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.screen = Screen()
        while not self.screen.shows(1) and (data := session.read()):
            self.screen.add(data)
        self.first = b"".join(self.screen.everything()[:1])
        cells = self.first.replace(b"\n", b"")[: len(SQUARES)]
        self.start = self.player = SQUARES[max(cells.find(b"@"), 0)]
        self.amulet = SQUARES[cells.find(b'"')]
        if self.amulet == self.player:
            self.amulet = mirror(self.player)
        self.expected = [draw(self.player, self.amulet)]
        self.moves: list[tuple[str, int]] = []
        """Each move, with the number of frames that are due after it."""
        self.sent = 0

    def move(self, move: str) -> None:
        target = step(self.player, move)
        if target != self.player:
            self.player = target
            self.expected.append(draw(target, self.amulet))
        self.moves.append((move, len(self.expected)))

    def walk(self, goal: Square) -> None:
        while self.player != goal:
            offset = goal[0] - self.player[0], goal[1] - self.player[1]
            self.move(MOVES.get(offset) or _routes(goal, self.amulet)[self.player])

    def bump(self) -> None:
        """Walks into each wall beside the player."""
        for move in STEPS:
            if step(self.player, move) == self.player:
                self.move(move)

    def plan_tour(self, across: bool, backwards: bool) -> None:
        """Visits every square but the amulet's, by rows or by columns, and tries each wall."""
        if across:
            order = sorted(SQUARES, key=lambda at: (at[1], -at[0] if at[1] % 2 else at[0]))
        else:
            order = sorted(SQUARES, key=lambda at: (at[0], -at[1] if at[0] % 2 else at[1]))
        for square in reversed(order) if backwards else order:
            if square != self.amulet:
                self.walk(square)
                self.bump()

    def plan_every_move(self) -> None:
        """Takes each of the four moves from each square, but for those onto the amulet."""
        for square in SQUARES:
            for move in STEPS if square != self.amulet else ():
                self.walk(square)
                if step(square, move) != self.amulet:
                    self.move(move)

    def plan_fixture(self, fixture: Fixture) -> None:
        self.walk(fixture.player)
        before = len(self.expected) - 1
        for move in fixture.moves:
            if self.player != self.amulet:
                self.move(move)
        self.expected[before:] = fixture.frames

    def plan_ending(self, side: int) -> None:
        """Steps on the amulet from one of its sides."""
        sides = [beside for move in STEPS if (beside := step(self.amulet, move)) != self.amulet]
        if self.player != self.amulet:
            self.walk(sides[side % len(sides)])
            self.walk(self.amulet)

    def send(self, count: int) -> None:
        """Sends the keys of the next `count` planned moves."""
        keys = dict(zip(STEPS, self.session.keys, strict=True))
        moves = self.moves[self.sent : self.sent + count]
        self.session.send("".join(f"{keys[move]}\n" for move, _ in moves))
        self.sent += len(moves)

    def play(self, name: str) -> Exchange:
        """Waits for the frames that are due, and sends any moves that are left one at a time."""
        while self._await(self.moves[self.sent - 1][1]):
            if self.sent == len(self.moves):
                break
            self.send(1)
        else:
            return self._exchange(name, "a frame is wrong or missing")
        while len(self.screen.frames) <= len(self.expected) and (data := self.session.read()):
            self.screen.add(data)
        return self._exchange(name, "the program must end after the frame with @ on the amulet")

    def opening(self) -> Exchange:
        message = 'the first frame must come before any key: 5 rows of 16, with one @ and one "'
        if self.first.count(b"\n") == HEIGHT - 2:
            message += "; a last row with no newline after it must be flushed"
        return Exchange("first-frame", self.session, self.expected[0], self.first, message)

    def _await(self, count: int) -> bool:
        """Reads until `count` frames are out, and says whether they are the right ones."""
        while not self.screen.shows(count):
            seen = len(self.screen.frames)
            if self.screen.frames[-1:] != self.expected[max(seen - 1, 0) : seen]:
                return False
            if not (data := self.session.read()):
                return False
            self.screen.add(data)
        return self.screen.everything()[:count] == self.expected[:count]

    def _exchange(self, name: str, message: str) -> Exchange:
        """Holds the first frame that differs and the one before it, or else the last frame."""
        got, expected = self.screen.everything(), self.expected
        same = len(got)
        if got != expected:
            pairs = zip([*got, b""], [*expected, b""], strict=False)
            same = next(number for number, (a, b) in enumerate(pairs) if a != b)
            made = [n for n, (_, due) in enumerate(self.moves, 1) if due > same]
            message += f" (frame {same + 1}, due by key {made[0]})" if made else ""
        shown = slice(max(same - 1, 0), same + 1)
        texts = (b"\n\n".join(frames[shown]) for frames in (expected, got))
        return Exchange(name, self.session, next(texts), next(texts), message)


@dataclass
class Bet:
    """A stake on some squares getting only `share` of their least chance.

    Against a fair program the stake cannot grow on average, so it reaches N times its size with a
    chance of at most 1 in N, however the squares are picked from earlier launches.
    """

    share: float
    most_squares: int
    squares: Sequence[Square] = ()
    log_stake: float = 0

    def settle(self, amulet: Square) -> None:
        due = len(self.squares) * LEAST_CHANCE
        missed = (1 - self.share * due) / (1 - due)
        self.log_stake += math.log(self.share if amulet in self.squares else missed)


class Spread:
    """Where the amulet lands, and whether every square gets its chance."""

    def __init__(self) -> None:
        self.launches = 0
        self.starts: set[Square] = set()
        self.seen: Counter[Square] = Counter()
        self.bets = [Bet(share=0.2, most_squares=1), Bet(share=0.85, most_squares=len(SQUARES))]

    @property
    def fixed_start(self) -> Square | None:
        sure = len(self.starts) == 1 and self.launches >= LAUNCHES_TO_TRUST_START
        return next(iter(self.starts)) if sure else None

    @property
    def due(self) -> list[Square]:
        start = self.fixed_start
        return [square for square in SQUARES if square != start]

    @property
    def settled(self) -> bool:
        return self.launches >= LEAST_LAUNCHES and not self.bets and not self._unseen()

    def add(self, game: Game) -> str:
        """Counts a launch, and says what is unfair, if anything now is."""
        self.launches += 1
        self.starts.add(game.start)
        self.seen[game.amulet] += 1
        if self.launches >= LAUNCHES_TO_SEE_ALL and (unseen := self._unseen()):
            return f"in {self.launches:,} launches the amulet never landed on {_listed(unseen)}"
        if self.launches > 2 * MOST_LAUNCHES:
            return f"{self.launches:,} launches were too few to play every fixture"
        for bet in self.bets:
            bet.settle(game.amulet)
            if bet.log_stake > CONVICTED:
                rate = sum(self.seen[at] for at in bet.squares) / len(bet.squares) / self.launches
                return f"the amulet's chance is {rate:.2%}, not 1%, on {_listed(bet.squares)}"
        if self.launches >= LAUNCHES_BEFORE_BETS and self.launches % LAUNCHES_A_ROUND == 0:
            self._place_bets()
        return ""

    def _unseen(self) -> list[Square]:
        return [square for square in self.due if square not in self.seen]

    def _place_bets(self) -> None:
        rare = [square for square in self.due if self.seen[square] < self.launches * LEAST_CHANCE]
        rare.sort(key=self.seen.__getitem__)
        for bet in self.bets:
            bet.squares = rare[: bet.most_squares]
        if self.launches >= LEAST_LAUNCHES:
            going = bool(rare) and self.launches < MOST_LAUNCHES
            self.bets = [bet for bet in self.bets if going and bet.log_stake > CLEARED]


def _listed(squares: Sequence[Square]) -> str:
    more = f" and {len(squares) - 6} more squares" if len(squares) > 6 else ""
    return " ".join(map(label, squares[:6])) + more


def dialogue(launch: Launch, cases: Sequence[Case], rng: Random) -> Iterator[Exchange]:
    fixtures = [Fixture.parse(case) for case in cases]
    spread = Spread()
    visits: Counter[Square] = Counter()
    every_move_made = False
    running: deque[tuple[Game, str]] = deque()
    upcoming = deque(launch() for _ in range(LAUNCHES_AHEAD))
    while not (spread.settled and not fixtures and all(visits[square] for square in spread.due)):
        upcoming.append(launch())
        game = Game(upcoming.popleft())
        if game.first != game.expected[0]:
            yield game.opening()
            return
        if unfair := spread.add(game):
            yield Exchange("amulet-spread", None, "a fair amulet", "an unfair amulet", unfair)
            return
        if fixture := _take_fixture(fixtures, game.amulet, spread.fixed_start):
            game.plan_fixture(fixture)
            game.plan_ending(side=0)
            game.send(1)
            yield game.play(fixture.name)
        elif every_move_made and visits[game.amulet] == len(STEPS):
            yield game.opening()
        else:
            if not every_move_made:
                every_move_made, name, side = True, "every-move", 0
                game.plan_every_move()
            else:
                visits[game.amulet] += 1
                name, side = f"amulet-{label(game.amulet)}", visits[game.amulet]
                if visits[game.amulet] == 1:
                    game.plan_tour(across=rng.random() < 0.5, backwards=rng.random() < 0.5)
            game.plan_ending(side)
            game.send(len(game.moves))
            running.append((game, name))
        if len(running) > GAMES_BEHIND:
            yield Game.play(*running.popleft())
    yield from (game.play(name) for game, name in running)
    yield Exchange("amulet-spread", None, "a fair amulet", "a fair amulet")


def _take_fixture(waiting: list[Fixture], amulet: Square, start: Square | None) -> Fixture | None:
    for fixture in waiting:
        if amulet == (mirror(start) if start and fixture.amulet == start else fixture.amulet):
            waiting.remove(fixture)
            return fixture if fixture.amulet == amulet else fixture.mirrored()
    return None
