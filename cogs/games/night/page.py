"""A night's one lasting message: its sign-up, then its tables and standings, then its result."""

from collections.abc import Iterator
from functools import partial

from cogs.games.frame import ACCENT, personal
from cogs.games.night.scene import NightScene, ended
from cogs.table.screens import translation
from cogs.ui.screen import Block, Button, Row, Screen
from cogs.ui.text import timestamp
from engine.night import flow, points, seating
from engine.night.model import MOST_PLAYERS, NightTable

# Beyond these, the page would outgrow a phone's screen. Buttons lead to the rest.
_LEADERS = 5
_MOST_PLAYERS_BY_TABLE = 24
_MOST_IN_FULL_SIZE = 12
_MOST_LATECOMERS = 4
_FEW_TABLES = 4


def screen(scene: NightScene) -> Screen:
    night = scene.night
    if night.status == "over" and not points.ranking(night):
        return Screen([f"-# {scene.title} · {ended(scene.words, night)}"])
    body = {"signup": _signup, "playing": _playing, "over": _over}[night.status](scene)
    return Screen([f"### {scene.emoji} {scene.title}", *body], ACCENT)


def before_beginning(scene: NightScene, there: list[int]) -> Screen:
    night, words = scene.night, scene.words
    if night.reminded:
        absent = [player for player in night.players if player not in there]
        way, asked = (
            "now",
            words("night-begin.without", names=scene.names(absent), count=len(absent)),
        )
    elif night.starts_at:
        way, asked = "call", words("night-begin.early", date=timestamp(night.starts_at, "F"))
    else:
        way, asked = "call", words("night-begin.unsure")
    how = "" if night.reminded else words("night-begin.how", minutes=round(flow.ROLL_CALL / 60))
    go = Button(words(f"night-button.{way}"), personal("night-begin", night.id, way), "primary")
    return Screen(
        [asked, how, Row((go, Button(words("night-button.keep"), personal("night-keep"))))]
    )


def _signup(scene: NightScene) -> Iterator[Block]:
    night, words = scene.night, scene.words
    host, count = scene.names([night.host_number or 0]), len(night.players)
    if night.starts_at is None:
        yield words("night-when.host", host=host)
    else:
        when = {"date": timestamp(night.starts_at, "F"), "soon": timestamp(night.starts_at)}
        yield words("night-when.at", host=host, weeks=night.weeks, **when)
    yield words("night-format", games=night.games)
    yield from _option_lines(scene)
    yield "### " + words("night-signed-up", count=count, most=MOST_PLAYERS)
    yield ("-# " if count > _MOST_IN_FULL_SIZE else "") + scene.names(night.players)
    if night.reminded:
        yield words("night-here", count=len(flow.present(night, night.starts_at or 0)))
    games = {id: presenter.game for id, presenter in scene.presenters.items()}
    if count > (most := flow.most_seats(night, games)):
        sizes = seating.table_sizes(count, most)
        key = "night-split" if len(sizes) <= _FEW_TABLES else "night-split.many"
        yield "-# " + words(key, tables=len(sizes), sizes=words.join(map(str, sizes)))
    yield "-# " + words("night-consent")
    yield Row((scene.button("join", primary=True), scene.button("begin"), scene.button("leave")))
    rules = Button(words("button-rules"), scene.control("rules", 1))
    options = [] if night.second_game else [scene.button("options", 0)]
    read_here = {person.language for person in night.people.values()}
    translate = translation.buttons(words, read_here, partial(scene.control, "translate"))
    yield Row((*options, rules, scene.button("change"), scene.button("stop"), *translate))


def _option_lines(scene: NightScene) -> Iterator[str]:
    """With two games, only the options that are not the usual ones."""
    night = scene.night
    if night.second_game or night.title:
        yield scene.words("night-line-up", games=scene.games, count=len(night.line_up))
    for id in night.line_up:
        words, game, chosen = scene.game_words(id), scene.presenters[id].game, night.options_of(id)
        for name, usual in game.default_options.items():
            if name not in game.variant(chosen).fixed and not (
                night.second_game and chosen[name] == usual
            ):
                value = words.choice(name, chosen[name])
                option = words(f"option-{name}")
                of_game = f"{option} ({words('title')})" if night.second_game else option
                yield words("lobby-option", option=of_game, value=value)


def _playing(scene: NightScene) -> Iterator[Block]:
    night, words = scene.night, scene.words
    seated = [player for table in night.tables for player in table.players]
    finished = sum(table.scores is not None for table in night.tables)
    yield words("night-progress", game=len(night.rounds), games=night.games, finished=finished)
    for number, table in enumerate(night.tables, start=1):
        yield _table_line(scene, number, table, named=len(seated) <= _MOST_PLAYERS_BY_TABLE)
    if night.resumes_at is not None:
        yield words("night-break", when=timestamp(night.resumes_at + scene.lost_time))
    if waiting := [player for player in night.players if player not in seated]:
        yield "-# " + words("night-latecomers", names=scene.names(waiting, _MOST_LATECOMERS))
    ranking = points.ranking(night)
    if ranking:
        yield "### " + words("night-button.standings")
        yield from scene.ranks(ranking[: _LEADERS if len(night.tables) <= _FEW_TABLES else 3])
    # Where Begin was, a second tap finds nothing that leaves or stops.
    standings = [scene.button("standings", 1)] if ranking else []
    yield Row((scene.button("table", primary=True), *standings))
    more = len(night.rounds) < night.games
    yield Row(
        tuple(
            scene.button(verb) for verb in (("join", "leave", "change") if more else ()) + ("stop",)
        )
    )


def _table_line(scene: NightScene, number: int, table: NightTable, *, named: bool) -> str:
    words = scene.words
    place = f"<#{table.thread_id}>" if table.thread_id else words("night-table", table=number)
    if table.scores is None:
        return f"{place}\n-# {scene.names(table.players)}" if named else place
    if not named:
        return f"{place} ✅"
    winners = scene.names((score.player for score in table.scores if score.won), most=2)
    return f"{place} " + (words("night-won-by", names=winners) if winners else words("night-drawn"))


def _over(scene: NightScene) -> Iterator[Block]:
    yield ended(scene.words, scene.night)
    yield from scene.ranks(points.ranking(scene.night)[: 2 * _LEADERS])
    yield Row((scene.button("standings", 1),))
