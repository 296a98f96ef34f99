"""What those awaited may press once the bets are in."""

from collections.abc import Iterable
from dataclasses import replace

from cogs.mouches import choices
from cogs.mouches.vocabulary import MouchesScene, points
from cogs.ui.screen import Block, Button, Choice, Menu, Row, rows
from engine.mouches.count import ranked
from engine.mouches.moves import possible_totals
from engine.mouches.state import Phase


def in_hand(scene: MouchesScene) -> list[Block]:
    view = scene.view
    match view.phase:
        case Phase.CALL:
            return calls_in_hand(scene)
        case Phase.SPRAY:
            return _spray(scene)
        case Phase.WHISTLE:
            return [_whistle_or_pass(scene)]
        case _:
            return [
                *rows(
                    Button(
                        f"{name} · {points(scene, seat)}",
                        choices.aimed(choices.GIVE, seat),
                        "primary",
                    )
                    for seat, name in _targets(scene).items()
                )
            ]


def calls_in_hand(scene: MouchesScene, *more: Button) -> list[Block]:
    """The calls that the seat's own fist rules out are legal bluffs. They come last, in grey."""
    view, possible = scene.view, possible_totals(scene.view)
    others = (total for total in range(view.highest_call + 1) if total not in possible)
    bluffs = (replace(button, style="secondary") for button in _calls(scene, others))
    return [*rows([*_calls(scene, possible), *bluffs, *more])]


def decline_spray(scene: MouchesScene) -> list[Button]:
    offered = scene.view.may_decline_spray
    return [Button(scene.words("button-no-spray"), choices.PASS)] if offered else []


def _whistle_or_pass(scene: MouchesScene) -> Row:
    """A whistle is the likelier move unless her owner takes the card without it."""
    view, words = scene.view, scene.words
    whistle = Button(words("button-whistle"), choices.WHISTLE, emoji="🎶")
    first, second = whistle, Button(words("button-pass"), choices.PASS)
    if ranked(view.calls, view.open_total)[0] in view.awaited:
        first, second = second, first
    return Row((replace(first, style="primary"), second))


def _calls(scene: MouchesScene, totals: Iterable[int]) -> list[Button]:
    """Grey until the race opens. A disabled button would open later on a slower connection."""
    early = scene.counting_down or scene.interlude
    return [
        Button(str(total), choices.call(total), "secondary" if early else "primary")
        for total in totals
    ]


def _spray(scene: MouchesScene) -> list[Block]:
    words, targets = scene.words, _targets(scene)
    sprays = [
        Button(name, choices.aimed(choices.SPRAY, seat), emoji="☠️")
        for seat, name in targets.items()
    ]
    blocks: list[Block] = [*rows([Button(words("button-pass"), choices.PASS, "primary"), *sprays])]
    most = min(scene.view.players[scene.view.awaited[0]].charges, len(targets))
    if most > 1:
        several = [Choice(str(seat + 1), name) for seat, name in targets.items()]
        blocks.append(Menu(words("menu-spray", most=most), choices.SPRAY, several, most))
    return blocks


def _targets(scene: MouchesScene) -> dict[int, str]:
    """The opponents of whoever is awaited."""
    sitters = enumerate(scene.sitters)
    return {seat: sitter.plain for seat, sitter in sitters if seat not in scene.view.awaited}
