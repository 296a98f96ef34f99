"""The review of a game that is over: scores, turning point, best lie and bluff, and callers."""

from functools import partial

from PIL.ImageColor import getrgb

from cogs.drawing.chart import Series, line_chart
from cogs.mouches.pictures.inks import SLEEVES
from cogs.mouches.vocabulary import MouchesScene, card_name, points
from cogs.ui.paging import halves
from cogs.ui.screen import Block, Divider, Picture
from cogs.ui.text import initials
from engine.mouches.analysis import (
    Accuracy,
    Bluff,
    Lead,
    accuracies,
    best_lie,
    boldest_bluff,
    last_lead,
    scores,
)


def review(scene: MouchesScene) -> list[Block]:
    view, words = scene.view, scene.words
    if not view.rounds:
        return [f"### 📈 {words('review-title')}", words("review-empty")]
    lead = last_lead(view)
    callers, lie, bluff = accuracies(view), best_lie(view), boldest_bluff(view)
    turning = f"### ⭐ {words('review-turning' if _winners(scene) else 'review-stopped')}"
    sections = [
        [turning, _turning_point(scene, lead) if lead else words("review-no-lead")],
        *([[f"### 🤥 {words('review-lie')}", _bluff(scene, lie)]] if lie else []),
        [
            f"### 🎭 {words('review-bluff')}",
            _bluff(scene, bluff) if bluff else words("review-bluff.none"),
        ],
        [f"### 🎯 {words('review-accuracy')}", *(_accuracy(scene, it) for it in callers)],
    ]
    own = next((it for it in callers if it.seat == view.seat), None)
    blocks: list[Block] = [_chart(scene, lead), *(_own(scene, own) if own else sections.pop(0))]
    for page in halves(sections):
        blocks += [Divider(), *page]
    return blocks


def _own(scene: MouchesScene, accuracy: Accuracy) -> list[str]:
    view, words = scene.view, scene.words
    assert view.outcome
    told = words(
        "review-own.line",
        place=view.outcome.places[view.me],
        players=len(view.players),
        points=points(scene, view.me),
        cards=accuracy.cards,
        miss=round(accuracy.mean_miss, 1),
    )
    return [f"### 🪰 {words('review-own')}", told]


def _winners(scene: MouchesScene) -> tuple[int, ...]:
    return scene.view.outcome.winners if scene.view.outcome else ()


def _names(scene: MouchesScene, seats: tuple[int, ...]) -> str:
    return scene.words.join(f"**{scene.sitters[seat].name}**" for seat in seats)


def _signed(points: int) -> str:
    return str(points).replace("-", "−")


def _summary(scene: MouchesScene) -> str:
    players = scene.view.players
    order = sorted(range(len(players)), key=lambda seat: players[seat].standing, reverse=True)
    each = (
        f"{scene.sitters[seat].listed}\u00a0**{_signed(players[seat].points)}**" for seat in order
    )
    return scene.words("review-scores", rounds=len(scene.view.rounds), scores=", ".join(each))


def _turning_point(scene: MouchesScene, lead: Lead) -> str:
    words, past, winners = scene.words, lead.since, _winners(scene)
    taker, card = scene.sitters[past.winner].name, words(f"card-{past.card}.the")
    if past.victim is None:
        event = words("review-event.took", name=taker, card=card)
    else:
        victim = scene.sitters[past.victim].name
        event = words("review-event.gave", name=taker, card=card, victim=victim)
    sentences = [words("review-event", number=past.number, event=event)]
    if past.tie_broken:
        sentences.append(words("review-event.by-order"))

    names = _names(scene, lead.seats)
    if len(lead.seats) == 1:
        sentences.append(words("review-lead" if winners else "review-lead.stopped", name=names))
    else:
        sentences.append(words("review-level", names=names))
        if winners == lead.seats:
            sentences.append(words("review-level.shared"))
        elif winners:
            sentences.append(words("review-level.flies", names=_names(scene, winners)))
    return " ".join(sentences)


def _bluff(scene: MouchesScene, bluff: Bluff) -> str:
    words, past = scene.words, bluff.round
    light = bluff.kind == "fist" and bluff.fist < bluff.pretended
    trick = words(
        "review-bluff.light-fist" if light else f"review-bluff.{bluff.kind}",
        name=_names(scene, (bluff.seat,)),
        fist=bluff.fist,
        pretended=bluff.pretended,
    )
    when = words("review-round", number=past.number, card=card_name(words, past.card))
    return f"{when} {trick} {words('review-bluff.won' if bluff.won else 'review-bluff.lost')}"


def _accuracy(scene: MouchesScene, accuracy: Accuracy) -> str:
    return "- " + scene.words(
        "review-accuracy.line",
        name=_names(scene, (accuracy.seat,)),
        miss=round(accuracy.mean_miss, 1),
        exact=accuracy.exact,
        cards=accuracy.cards,
    )


def _chart(scene: MouchesScene, lead: Lead | None) -> Picture:
    words, series, courses = scene.words, [], []
    letters = initials([sitter.short or sitter.plain for sitter in scene.sitters])
    for seat, tally in enumerate(scores(scene.view)):
        name, fallback = scene.sitters[seat].plain, words("drawn-seat", number=seat + 1)
        star = lead.since.number if lead and seat in lead.seats else None
        series.append(Series(name, fallback, letters[seat], tally, _pale(SLEEVES[seat]), star))
        course = ", ".join(map(_signed, tally[1:]))
        courses.append(words("review-chart.course", name=name, points=course))
    draw = partial(
        line_chart, series, title=words("review-chart"), across=words("review-chart.across")
    )
    return Picture(
        "review.png", " ".join((words("review-chart.alt"), *courses)), draw, _summary(scene)
    )


def _pale(colour: str) -> str:
    """A seat's colour, lightened for the chart's dark ground."""
    return "#" + bytes(min(255, round(part * 1.1) + 70) for part in getrgb(colour)).hex()
