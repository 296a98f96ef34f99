"""A finished game with every fist and stock in the open: each round, and the recap."""

from dataclasses import replace
from functools import partial

from cogs.mouches import story, table
from cogs.mouches.holdings import final_picture, round_picture
from cogs.mouches.pictures.recap import Won, draw_recap
from cogs.mouches.reveals import record
from cogs.mouches.vocabulary import MouchesScene, drawn_names, points
from cogs.ui.screen import Block, Picture


def replay(scene: MouchesScene, number: int) -> list[Block]:
    """`scene` is of the game as this round ended."""
    view, words = scene.view, scene.words
    if number == 0:
        return [f"### 🪰 {words('replay-deal')}", round_picture(scene)]
    named = [sitter.listed for sitter in scene.sitters]
    if number > len(view.rounds):
        fists = [
            words("fist-open", name=name, fist=story.contents(words, fist))
            for name, fist in zip(named, view.fists, strict=True)
            if fist
        ]
        unopened = [words("unopened", fists=", ".join(fists))] if fists else []
        called = [table.calls(scene)] if view.calls else []
        return [*record(scene, number), round_picture(scene), *called, *unopened]
    owned = (
        words("replay-owns", name=name, points=points(scene, seat), flies=view.players[seat].flies)
        for seat, name in enumerate(named)
    )
    return [*record(scene, number), *(f"-# {line}" for line in owned)]


def recap(scene: MouchesScene) -> Picture:
    view, drawn = scene.view, drawn_names(scene)
    assert view.outcome
    scores = final_picture(scene, view.outcome.places)
    takers = ((past, past.winner if past.scorer is None else past.scorer) for past in view.rounds)
    won = tuple(Won(past.card, seat, drawn[seat]) for past, seat in takers)
    draw = partial(_draw, scores, scene.words("recap-rounds"), won)
    return replace(scores, filename="recap.png", draw=draw)


def _draw(scores: Picture, heading: str, won: tuple[Won, ...]) -> bytes:
    return draw_recap(scores.draw(), heading, won)
