"""The pictures of a scene, with their alt text."""

from collections.abc import Callable, Sequence
from functools import partial

from cogs.drawing.names import drawable
from cogs.mouches import cards
from cogs.mouches.pictures import reveal
from cogs.mouches.pictures.cards import banner, thumbnail
from cogs.mouches.pictures.reveal import Arm, Showdown
from cogs.mouches.situation import open_total
from cogs.mouches.story import MouchesScene, contents
from cogs.ui.screen import Picture
from cogs.ui.words import Words
from engine.mouches.cards import Card
from engine.mouches.state import Round
from engine.mouches.view import MouchesView


def card_banner(words: Words, card: Card) -> Picture:
    draw = partial(banner, card, cards.name(words, card), words(f"card-{card}.motto"))
    return Picture(f"{card}-{words.language}.png", words(f"card-{card}.picture"), draw)


def card_thumbnail(words: Words, card: Card) -> Picture:
    return Picture(f"{card}.png", words(f"card-{card}.picture"), partial(thumbnail, card))


def count_picture(scene: MouchesScene, past: Round) -> Picture:
    """A round that has been counted."""
    words = scene.words
    reason = words("drawn-tie" if past.tie_broken else "drawn-miss", miss=past.miss(past.winner))
    alt = words(
        "picture-count",
        total=past.total,
        fists=_described(scene, past),
        name=scene.sitters[past.winner].plain,
    )

    def verdict(names: Sequence[str]) -> tuple[str, str, str]:
        if past.victim is None:
            return names[past.winner], words("drawn-takes"), reason
        return names[past.winner], words("drawn-gives", victim=names[past.victim]), reason

    filename = f"count-{past.number}{'' if past.victim is None else '-given'}.png"
    return Picture(filename, alt, partial(_draw, scene, past, past.total, verdict))


def whistle_picture(scene: MouchesScene) -> Picture:
    """The open fists, while Mireille's owner makes up their mind."""
    view, words = scene.view, scene.words
    total = open_total(view)
    alt = words("picture-whistle", total=total, fists=_described(scene, view))

    def verdict(names: Sequence[str]) -> tuple[str, str, str]:
        return names[view.awaited[0]], words("drawn-whistle"), words("drawn-suspense")

    return Picture(f"whistle-{view.turn}.png", alt, partial(_draw, scene, view, total, verdict))


def _described(scene: MouchesScene, shown: Round | MouchesView) -> str:
    def hand(seat: int, call: int) -> str:
        fist, name = shown.fists[seat], scene.sitters[seat].plain
        if fist is None or seat in shown.sprayed:
            return scene.words("picture-sprayed", name=name, call=call)
        return scene.words("play", name=name, fist=contents(scene.words, fist), call=call)

    return " · ".join(hand(call.seat, call.total) for call in shown.calls)


def _draw(
    scene: MouchesScene,
    shown: Round | MouchesView,
    total: int,
    verdict: Callable[[Sequence[str]], tuple[str, str, str]],
) -> bytes:
    # Names are tried against the fonts here, since fonts belong to the drawing thread.
    words = scene.words
    names = [
        drawable(sitter.plain, words("drawn-seat", number=number))
        for number, sitter in enumerate(scene.sitters, 1)
    ]
    past = shown if isinstance(shown, Round) else None
    arms = tuple(
        Arm(
            seat=call.seat,
            name=names[call.seat],
            call=call.total,
            fist=shown.fists[call.seat],
            sprayed=call.seat in shown.sprayed,
            whistled=past is not None and past.whistled and call.seat == past.mireille_bettor,
            closest=past is not None and call.seat == past.winner,
        )
        for call in shown.calls
    )
    card_name = cards.name(words, shown.card)
    return reveal.draw(
        Showdown(shown.card, total, arms, words("drawn-total"), card_name, verdict(names))
    )
