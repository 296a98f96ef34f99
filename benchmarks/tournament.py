"""Seeded games of one player against the rest. Each game's benchmark lists its lines."""

import argparse
import math
import multiprocessing
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from time import thread_time
from typing import Any

from engine.chance import Chance
from engine.game import AnyGame, Mind, Options

SEATS = 4
FAIR_SHARE = 1 / SEATS
# A game still going after this many moves is stopped, and nobody wins it.
MOST_MOVES = 20_000

# Picks the move of an awaited seat from its view.
Strategy = Callable[[Any, Chance], Any]
# Prints some other table, given the number of games and the seed.
Report = Callable[[int, str], None]


@dataclass(frozen=True)
class Line:
    """One row of results: a challenger against rivals of one kind."""

    name: str
    game: AnyGame
    challenger: Mind | Strategy
    rivals: Mind | Strategy
    options: Options = field(default_factory=dict)
    # The target for the challenger's share of wins: a floor, or else a ceiling.
    at_least: float | None = None
    at_most: float | None = None
    seats: int = SEATS


@dataclass(frozen=True)
class Played:
    # The challenger's share of the win.
    share: float
    turns: int
    won_by_nobody: bool
    # The CPU seconds of each of the challenger's decisions.
    decisions: list[float]


@dataclass(frozen=True)
class Score:
    games: Sequence[Played]

    @property
    def rate(self) -> float:
        return sum(game.share for game in self.games) / len(self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which split wins make slightly wider than it need be."""
        games, rate, z = len(self.games), self.rate, 1.96
        middle = rate + z * z / (2 * games)
        reach = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
        scale = 1 + z * z / games
        return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)

    def milliseconds(self, percentile: float) -> float:
        times = sorted(seconds for game in self.games for seconds in game.decisions)
        return 1000 * times[math.ceil(len(times) * percentile / 100) - 1] if times else 0.0


def play(line: Line, seed: str, number: int) -> Played:
    """Plays the game with this number. The challenger moves on one seat with each game."""
    game, challenger = line.game, number % line.seats
    root = Chance(blake2b(f"{seed}/{number}".encode(), digest_size=32).digest())
    deal, order = root.fork("table"), root.fork("order")
    defaults = {name: values[0] for name, values in game.options.items()}
    state = game.start({**defaults, **line.options}, _characters(line, root), deal)

    decisions = []
    for move in range(MOST_MOVES):
        public = game.view(state, None)
        if public.outcome:
            break
        seat = order.choice(public.awaited)
        view, chance = game.view(state, seat), root.fork("mind", move)
        player = line.challenger if seat == challenger else line.rivals
        began = thread_time()
        action = player(view, chance) if callable(player) else game.think(view, player, chance)
        if seat == challenger:
            decisions.append(thread_time() - began)
        state = game.apply(state, seat, action, deal)

    public = game.view(state, None)
    winners = public.outcome.winners if public.outcome else ()
    share = 1 / len(winners) if challenger in winners else 0.0
    return Played(share, public.turn, not winners, decisions)


def _characters(line: Line, chance: Chance) -> list[str]:
    offered = line.game.variant(line.options).characters
    picked = chance.fork("characters").shuffled(offered)[: line.seats]
    return sorted(picked, key=offered.index) or [""] * line.seats


def run(line: Line, games: int, seed: str, jobs: int = 1) -> Score:
    """The same games, and so the same wins, whatever the number of jobs."""
    if jobs == 1:
        return Score([play(line, seed, number) for number in range(games)])
    # A game is made of functions that cannot be pickled, so the workers inherit it by a fork.
    with multiprocessing.get_context("fork").Pool(jobs, _assign, (line, seed)) as pool:
        return Score(pool.map(_play_assigned, range(games), chunksize=SEATS))


_assigned: tuple[Line, str]


def _assign(line: Line, seed: str) -> None:
    global _assigned
    _assigned = line, seed


def _play_assigned(number: int) -> Played:
    return play(*_assigned, number)


def verdict(line: Line, rate: float) -> str:
    if line.at_least is not None:
        return f"at least {100 * line.at_least:g}%: {'met' if rate >= line.at_least else 'MISSED'}"
    if line.at_most is not None:
        return f"at most {line.at_most:.0%}: {'met' if rate <= line.at_most else 'MISSED'}"
    return "none"


def row(line: Line, score: Score) -> str:
    low, high = score.interval
    cells = (
        line.name,
        f"{score.rate:.1%}",
        f"{low:.1%} to {high:.1%}",
        verdict(line, score.rate),
        f"{sum(game.turns for game in score.games) / len(score.games):.1f}",
        str(sum(game.won_by_nobody for game in score.games)),
        " / ".join(f"{score.milliseconds(percentile):.1f}" for percentile in (50, 99, 100)),
    )
    return f"| {' | '.join(cells)} |"


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def main(
    lines: Sequence[Line], description: str | None, reports: Mapping[str, Report] | None = None
) -> None:
    """The command line of a game's benchmark. It prints a Markdown table, a row at a time."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=_positive, default=1000, help="for each line")
    parser.add_argument("--jobs", type=_positive, default=1, help="processes to play in")
    parser.add_argument("--seed", default="report", help="any text; tune with another one")
    parser.add_argument("--only", default="", metavar="TEXT", help="the lines with this in them")
    asked = parser.parse_args()
    chosen = [line for line in lines if asked.only in line.name]
    others = [report for name, report in (reports or {}).items() if asked.only in name]
    if not chosen and not others:
        parser.error(f"no line is named like {asked.only!r}")

    print(
        f"{asked.games} games a line, seed {asked.seed!r}; among four, {FAIR_SHARE:.0%} is fair.\n"
    )
    print(
        "| One against the rest | Wins | 95% | Target | Turns | No winner | ms: p50 / p99 / max |"
    )
    print("| --- " * 7 + "|")
    for line in chosen:
        print(row(line, run(line, asked.games, asked.seed, asked.jobs)), flush=True)
    for report in others:
        report(asked.games, asked.seed)
