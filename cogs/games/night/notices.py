"""A night's passing messages: the reminder, each table's call and points, and the podium."""

from functools import partial

from cogs.drawing import podium
from cogs.drawing.podium import Podium, Step
from cogs.games.night.scene import NightScene
from cogs.ui.screen import Block, Button, Picture, Row, Screen
from cogs.ui.text import timestamp
from engine.night import flow, points
from engine.night.model import NightTable
from engine.night.notices import Notice

_MOST_WINNERS_NAMED = 6


def post(scene: NightScene, notice: Notice, page_id: int | None) -> Screen:
    page = Button(scene.words("night-button.page"), scene.link(scene.night.channel_id, page_id))
    if notice.kind == "reminder":
        return _reminder(scene, page)
    if notice.kind == "end":
        return _end(scene)
    table = scene.night.rounds[notice.game][notice.table]
    return _slow(scene, table) if notice.kind == "slow" else _scores(scene, notice, table, page)


def invitation(scene: NightScene) -> Screen:
    role = scene.night.role_id
    words = scene.words("night-invitation", title=scene.title)
    return Screen([f"{words} <@&{role}>"], role=role, plain=True)


def welcome(scene: NightScene, number: int) -> Screen:
    """It calls everyone to the table, so their first question needs no notification."""
    night, players = scene.night, scene.night.tables[number].players
    words = scene.words(
        "night-welcome", title=scene.title, game=len(night.rounds), games=night.games
    )
    return Screen([words, scene.mentions(players)], mentions=scene.ids(players), plain=True)


def _reminder(scene: NightScene, page: Button) -> Screen:
    night, words = scene.night, scene.words
    blocks: list[Block] = [
        words("night-reminder", title=scene.title),
        words("night-reminder.when", soon=timestamp(night.starts_at or 0)),
        f"-# {scene.mentions(night.players)}",
        Row((page,)),
    ]
    return Screen(blocks, mentions=scene.ids(night.players), plain=True)


def _slow(scene: NightScene, table: NightTable) -> Screen:
    words, host = scene.words, scene.night.players[:1]
    stops = timestamp((table.slow_since or 0) + flow.STOP + scene.lost_time, "R")
    blocks: list[Block] = [
        words("night-slow", title=scene.title),
        words("night-slow.offer", thread=f"<#{table.thread_id}>", when=stops),
        scene.mentions(host),
        Row((scene.button("draw", table.id),)),
    ]
    return Screen(blocks, mentions=scene.ids(host), plain=True)


def _scores(scene: NightScene, notice: Notice, table: NightTable, page: Button) -> Screen:
    words, night = scene.words, scene.night
    scores = sorted(table.scores or (), key=lambda score: -score.points)
    gains = [
        f"{scene.sitters[score.player].name}\u00a0+{score.points}"
        for score in scores
        if score.player in scene.sitters
    ]
    more = notice.game + 1 < night.games and night.status == "playing"
    after = "-# " + words("night-scores.more" if more else "night-scores.last")
    return Screen([f"{words('night-scores')} {', '.join(gains)}", after, Row((page,))])


def _end(scene: NightScene) -> Screen:
    night, words = scene.night, scene.words
    why = words(f"night-ended.{night.cause}")
    if not (winners := points.winners(night)):
        return Screen([f"**{scene.title}**", why])
    wins = words("wins", who=scene.names(winners, _MOST_WINNERS_NAMED), count=len(winners))
    blocks: list[Block] = [
        words("night-end", title=scene.title),
        f"🏆 **{wins}** {scene.mentions(winners)}",
        "" if night.cause == "played" else f"-# {why}",
        _podium(scene),
        Row((scene.button("standings", 1),)),
    ]
    return Screen(blocks, mentions=scene.ids(winners), plain=True)


def _podium(scene: NightScene) -> Picture:
    words, best = scene.words, points.ranking(scene.night)[: podium.STEPS]
    steps = tuple(Step(it.place, scene.sitters[it.player].plain, str(it.points)) for it in best)
    told = (
        words("night-podium.step", place=it.rank, name=it.name, points=it.figure) for it in steps
    )
    podiums = (Podium(scene.game_words("title"), steps),)
    draw = partial(podium.draw, words("night-podium"), podiums)
    return Picture("podium.png", " ".join(told), draw, "\n".join(scene.ranks(best)))
