"""A night's passing messages: the reminder, each table's call and points, and the podium."""

from functools import partial

from cogs.drawing import podium
from cogs.drawing.podium import Podium, Step
from cogs.games.night.scene import NightScene
from cogs.table.delivery.messages import Alert
from cogs.ui.screen import Block, Button, Picture, Row, Screen
from cogs.ui.text import timestamp
from engine.night import flow, points
from engine.night.model import NightTable
from engine.night.notices import Notice
from engine.table.model import Table

Post = tuple[Screen, Alert | None]

_MOST_WINNERS_NAMED = 6
# With sixty mentions, more would not fit the kind of message that notifies.
_MOST_REMINDED_BY_NAME = 12


def post(scene: NightScene, notice: Notice, page_id: int | None) -> Post:
    page = Button(scene.words("night-button.page"), scene.link(scene.night.channel_id, page_id))
    if notice.kind == "reminder":
        return _reminder(scene, page)
    if notice.kind == "end":
        return _end(scene)
    table = scene.night.rounds[notice.game][notice.table]
    return _slow(scene, table) if notice.kind == "slow" else _scores(scene, notice, table, page)


def welcome(scene: NightScene, number: int, table: Table) -> Post:
    """The table pings those whom it awaits, so this pings only the others."""
    night, players = scene.night, scene.night.tables[number].players
    awaited = (table.seats[wait.seat].person for wait in table.waits if wait.route == "ping")
    spared = {person.id for person in awaited if person}
    ping = [person_id for person_id in scene.ids(players) if person_id not in spared]
    words = scene.words(
        "night-welcome", title=scene.title, game=len(night.rounds), games=night.games
    )
    screen = Screen([" ".join([scene.names(players), *(f"<@{id}>" for id in ping)])])
    return (screen, Alert(words, ping)) if ping else (Screen([words, *screen.blocks]), None)


def _reminder(scene: NightScene, page: Button) -> Post:
    night = scene.night
    when = scene.words("night-reminder.when", soon=timestamp(night.starts_at or 0))
    alert = Alert(scene.words("night-reminder", title=scene.title), scene.ids(night.players))
    who = f"{scene.names(night.players, _MOST_REMINDED_BY_NAME)} {scene.mentions(night.players)}"
    return Screen([when, f"-# {who}", Row((page,))]), alert


def _slow(scene: NightScene, table: NightTable) -> Post:
    words, host = scene.words, scene.night.players[:1]
    stops = timestamp((table.slow_since or 0) + flow.STOP + scene.lost_time, "R")
    offer = words("night-slow.offer", thread=f"<#{table.thread_id}>", when=stops)
    blocks: list[Block] = [offer, f"{scene.names(host)} {scene.mentions(host)}".strip()]
    blocks.append(Row((scene.button("draw", table.id),)))
    return Screen(blocks), Alert(words("night-slow", title=scene.title), scene.ids(host))


def _scores(scene: NightScene, notice: Notice, table: NightTable, page: Button) -> Post:
    words, night = scene.words, scene.night
    scores = sorted(table.scores or (), key=lambda score: -score.points)
    gains = [
        f"{scene.sitters[score.player].name}\u00a0+{score.points}"
        for score in scores
        if score.player in scene.sitters
    ]
    more = notice.game + 1 < night.games and night.status == "playing"
    after = "-# " + words("night-scores.more" if more else "night-scores.last")
    return Screen([f"{words('night-scores')} {', '.join(gains)}", after, Row((page,))]), None


def _end(scene: NightScene) -> Post:
    night, words = scene.night, scene.words
    why = words(f"night-ended.{night.cause}")
    if not (winners := points.winners(night)):
        return Screen([f"**{scene.title}**", why]), None
    wins = words("wins", who=scene.names(winners, _MOST_WINNERS_NAMED), count=len(winners))
    blocks: list[Block] = [
        f"🏆 **{wins}** {scene.mentions(winners)}",
        "" if night.cause == "played" else f"-# {why}",
        _podium(scene),
        Row((scene.button("standings", 1),)),
    ]
    return Screen(blocks), Alert(words("night-end", title=scene.title), scene.ids(winners))


def _podium(scene: NightScene) -> Picture:
    words, best = scene.words, points.ranking(scene.night)[: podium.STEPS]
    steps = tuple(Step(it.place, scene.sitters[it.player].plain, str(it.points)) for it in best)
    told = (
        words("night-podium.step", place=it.rank, name=it.name, points=it.figure) for it in steps
    )
    podiums = (Podium(scene.game_words("title"), steps),)
    draw = partial(podium.draw, words("night-podium"), podiums)
    return Picture("podium.png", " ".join(told), draw, "\n".join(scene.ranks(best)))
