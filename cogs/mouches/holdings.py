"""Points, flies, Mireille and the spray: their picture, and the words that stand in for it."""

from collections.abc import Iterator, Sequence

from cogs.mouches.pictures import scoreboard
from cogs.mouches.pictures.scoreboard import Line, Tabletop
from cogs.mouches.story import Names
from cogs.mouches.vocabulary import (
    MouchesScene,
    card_name,
    card_worth,
    drawn_names,
    names,
    plain_names,
    points,
)
from cogs.ui.screen import Drawing, Picture
from engine.mouches.cards import Card
from engine.mouches.view import MouchesView


def round_picture(scene: MouchesScene) -> Picture:
    """The card in play, over what everyone owned as the round began."""
    view, words = scene.view, scene.words
    alt = " ".join([words(f"card-{view.card}.picture"), *_in_play(scene, plain_names(scene))])
    text = "\n".join(_in_play(scene, [f"**{name}**" for name in names(scene)]))
    return Picture(f"round-{view.turn}.png", alt, _round_drawing(scene), text)


def final_picture(scene: MouchesScene, places: Sequence[int]) -> Picture:
    order = sorted(range(len(places)), key=places.__getitem__)
    title = scene.words("standings")
    alt = " ".join([f"{title}.", *_ranking(scene, plain_names(scene), order)])
    lines = _ranking(scene, [f"**{name}**" for name in names(scene)], order)
    draw = _ending_drawing(scene, order)
    return Picture("scores.png", alt, draw, "\n".join([f"### {title}", *lines]))


def _in_play(scene: MouchesScene, named: Names) -> Iterator[str]:
    view, words = scene.view, scene.words
    yield from (_owned(scene, name, seat) for seat, name in enumerate(named))
    if view.reserve is not None:
        yield words("reserve", flies=view.reserve)
    if view.to_come:
        yield words("to-come", cards=", ".join(card_worth(words, card) for card in view.to_come))


def _ranking(scene: MouchesScene, named: Names, order: Sequence[int]) -> Iterator[str]:
    words = scene.words
    for seat in order:
        pile = ", ".join(card_name(words, card) for card in _pile(scene.view, seat))
        yield _owned(scene, named[seat], seat) + (f" {words('pile', cards=pile)}" if pile else "")


def _owned(scene: MouchesScene, name: str, seat: int) -> str:
    words, player = scene.words, scene.view.players[seat]
    things = [points(scene, seat)]
    if scene.view.sees_stock(seat):
        things.append(words("flies", flies=player.flies))
    if player.mireille:
        things.append(words("holds-mireille", whistles=player.whistles))
    if player.charges:
        things.append(words("holds-spray", charges=player.charges))
    return words("owns", name=name, things=", ".join(things))


def _pile(view: MouchesView, seat: int) -> tuple[Card, ...]:
    return tuple(past.card for past in view.rounds if past.scorer == seat)


def _round_drawing(scene: MouchesScene) -> Drawing:
    view, words = scene.view, scene.words
    lines = tuple(
        Line(seat, name, view.players[seat], points(scene, seat), view.sees_stock(seat))
        for seat, name in enumerate(drawn_names(scene))
    )
    draw = scoreboard.draw_round if view.seat is None else scoreboard.draw_compact
    return Drawing.of(
        draw,
        Tabletop(
            view.card,
            card_name(words, view.card),
            words(f"card-{view.card}.motto"),
            lines,
            view.to_come,
            view.reserve,
            (words("drawn-to-come" if view.to_come else "drawn-last"), words("drawn-reserve")),
        ),
    )


def _ending_drawing(scene: MouchesScene, order: Sequence[int]) -> Drawing:
    view, drawn = scene.view, drawn_names(scene)
    places = view.outcome.places if view.outcome and view.outcome.winners else None
    lines = tuple(
        Line(
            seat,
            drawn[seat],
            view.players[seat],
            points(scene, seat),
            place=places[seat] if places else None,
            pile=_pile(view, seat),
        )
        for seat in order
    )
    return Drawing.of(scoreboard.draw_ending, scene.words("standings"), lines)
