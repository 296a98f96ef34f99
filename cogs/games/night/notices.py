"""A night's passing messages: the reminder, each table's call and points, and the podium."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cogs.drawing import podium
from cogs.drawing.podium import Podium, Step
from cogs.games.night.scene import NightScene, ended
from cogs.ui.screen import Block, Button, Picture, Row, Screen, rows
from cogs.ui.text import timestamp
from engine.night import flow, points, series
from engine.night.model import NightTable
from engine.night.notices import Notice, disappointed
from service.limits import TABLES_A_PERSON

_MOST_WINNERS_NAMED = 6
_LONGEST_ON_A_STEP = 14


def post(scene: NightScene, notice: Notice, page_id: int | None) -> Screen:
    page = Button(scene.words("night-button.page"), scene.link(scene.night.channel_id, page_id))
    night = scene.night
    if notice.kind == "reminder":
        return _reminder(scene)
    if notice.kind == "moved":
        date = timestamp(night.starts_at or 0, "F")
        moved = scene.words("night-moved", title=scene.title, date=date)
        return _calling(scene, night.players, moved, scene.button("leave"))
    if notice.kind == "held":
        return Screen(
            [scene.words("night-held", title=scene.title, minutes=round(flow.GRACE / 60))]
        )
    if notice.kind == "end":
        return _end(scene)
    if notice.kind == "dm":
        own = replace(scene, language=night.people[notice.table].language)
        return Screen([_why(own)], plain=True)
    table = night.rounds[notice.game][notice.table]
    if notice.kind == "left-out":
        return _calling(scene, table.left_out, scene.words("night-left-out", most=TABLES_A_PERSON))
    if notice.kind == "scores":
        return _scores(scene, notice, table, page)
    stops = timestamp((table.slow_since or 0) + flow.STOP + scene.lost_time)
    if notice.kind == "warning":
        return _calling(scene, table.players, scene.words("night-slow.warning", when=stops))
    offer = scene.words("night-slow.offer", thread=f"<#{table.thread_id}>", when=stops)
    # A host who sits there has had the warning.
    host = [it for it in night.players[:1] if it not in table.players]
    heading = scene.words("night-slow", title=scene.title)
    return _calling(scene, host, f"{heading}\n{offer}", scene.button("draw", table.id))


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
    return _calling(scene, players, words)


def _calling(scene: NightScene, players: Sequence[int], text: str, *buttons: Button) -> Screen:
    blocks: list[Block] = [text, _small(scene.mentions(players)), *rows(buttons)]
    return Screen(blocks, mentions=scene.ids(players), plain=True)


def _small(text: str) -> str:
    return text and f"-# {text}"


def _reminder(scene: NightScene) -> Screen:
    night, words = scene.night, scene.words
    asked = words("night-reminder", title=scene.title, hour=timestamp(night.starts_at or 0, "t"))
    here = Button(words("night-button.here"), scene.control("join"), "primary")
    return _calling(scene, night.players, asked, here, scene.button("leave"))


def _why(scene: NightScene) -> str:
    why = ended(scene.words, scene.night)
    return f"{scene.words('night-ended.named', title=scene.title, why=why)} {_series(scene)}"


def _series(scene: NightScene) -> str:
    if not scene.night.weeks or series.goes_on(scene.night):
        return ""
    return scene.words("night-series-over", misses=series.misses(scene.night))


def _scores(scene: NightScene, notice: Notice, table: NightTable, page: Button) -> Screen:
    words, night = scene.words, scene.night
    scores = sorted(table.scores or (), key=lambda score: -score.points)
    gains = [
        f"{scene.sitters[score.player].name}\u00a0+{score.points}"
        for score in scores
        if score.player in scene.sitters
    ]
    next_up = "night-scores.more" if notice.game + 1 < night.games else "night-scores.last"
    after = _small(words(next_up)) if night.status == "playing" else ""
    return Screen([f"{words('night-scores')} {', '.join(gains)}", after, Row((page,))])


def _end(scene: NightScene) -> Screen:
    night, words = scene.night, scene.words
    winners, told = points.winners(night), disappointed(night)
    if not winners:
        return _calling(scene, told, _why(scene))
    others = [player for player in told if player not in winners]
    wins = words("wins", who=scene.names(winners, _MOST_WINNERS_NAMED), count=len(winners))
    blocks: list[Block] = [
        words("night-end", title=scene.title),
        f"🏆 **{wins}** {scene.mentions(winners)}",
        "" if night.cause == "played" else _small(ended(words, night)),
        _small(_series(scene)),
        _small(scene.mentions(others)),
        _tie(scene),
        _podium(scene),
        Row((scene.button("standings", 1), *([] if night.weeks else [scene.button("again")]))),
    ]
    return Screen(blocks, mentions=scene.ids([*winners, *others]), plain=True)


def _tie(scene: NightScene) -> str:
    """Names those whom the podium is too small for. Winners have their own line."""
    best = [rank for rank in points.ranking(scene.night) if rank.place <= podium.STEPS]
    if len(best) <= podium.STEPS or (place := best[-1].place) == 1:
        return ""
    names = scene.names((it.player for it in best if it.place == place), _MOST_WINNERS_NAMED)
    return scene.words("night-tied.who", place=place, names=names)


def _podium(scene: NightScene) -> Picture:
    words, ranking = scene.words, points.ranking(scene.night)
    best = [rank for rank in ranking if rank.place <= podium.STEPS]
    steps = [Step(it.place, scene.sitters[it.player].plain, str(it.points)) for it in best]
    told = " ".join(
        words("night-podium.step", place=it.rank, name=it.name, points=it.figure) for it in steps
    )
    # Those who tie for the last step share it.
    if sharing := [step.name for step in steps[podium.STEPS - 1 :]]:
        name = words.join(sharing)
        if sharing[1:] and len(name) > _LONGEST_ON_A_STEP:
            name = words("night-tied", count=len(sharing))
        steps[podium.STEPS - 1 :] = [steps[-1]._replace(name=name)]
    draw = partial(podium.draw, words("night-podium"), (Podium(scene.games, tuple(steps)),))
    return Picture("podium.png", told, draw, "\n".join(scene.ranks(best[:_MOST_WINNERS_NAMED])))
