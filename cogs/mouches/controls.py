"""The buttons for each move, and the move that each stands for."""

from cogs.mouches.situation import points
from cogs.mouches.story import MouchesScene
from cogs.table.presenter import Picks
from cogs.ui.screen import Block, Button, Choice, Control, Kind, Menu, Row, rows
from cogs.ui.text import seat_number
from engine.game import Refusal
from engine.mouches.actions import Action, Bet, Call, Give, Pass, Spray, Whistle
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView

WHISTLE = Control(Kind.MOVE, "whistle")
PASS = Control(Kind.MOVE, "pass")
# Without a seat of their own, these two take the seat numbers that were picked or typed.
SPRAY = Control(Kind.MOVE, "spray")
GIVE = Control(Kind.MOVE, "give")


def bet(flies: int, mireille: bool) -> Control:
    return Control(Kind.MOVE, f"{'bet-mireille' if mireille else 'bet'}.{flies}")


def call(total: int) -> Control:
    return Control(Kind.MOVE, f"call.{total}")


def action(view: MouchesView, choice: str, picks: Picks) -> Action:
    verb, _, number = choice.partition(".")
    match verb:
        case "bet" | "bet-mireille":
            return Bet(int(number), mireille=verb != "bet")
        case "call":
            return Call(int(number))
        case "whistle":
            return Whistle()
        case "pass":
            return Pass()
        case "spray":
            targets = [number] if number else picks["picked"]
            return Spray(frozenset(_seat(view, target) for target in targets))
        case "give":
            [target] = [number] if number else picks["picked"]
            return Give(_seat(view, target))
    raise ValueError(choice)


def answers(scene: MouchesScene) -> list[Block]:
    """What those awaited may press once the bets are in. It is the same for every viewer."""
    view, words = scene.view, scene.words
    match view.phase:
        case Phase.CALL:
            # Unlike the grey bets, whose place they take on an open hand.
            totals = range(view.highest_call + 1)
            return [*rows(Button(str(total), call(total), "primary") for total in totals)]
        case Phase.SPRAY:
            return _spray(scene)
        case Phase.WHISTLE:
            whistle = Button(words("button-whistle"), WHISTLE, "primary", "🎶")
            return [Row((whistle, Button(words("button-pass"), PASS)))]
        case _:
            return [
                *rows(
                    Button(f"{name} · {points(scene, seat)}", aimed(GIVE, seat), "primary", "🎁")
                    for seat, name in _targets(scene).items()
                )
            ]


def _spray(scene: MouchesScene) -> list[Block]:
    words, targets = scene.words, _targets(scene)
    buttons = [
        Button(words("button-spray", name=name), aimed(SPRAY, seat), "primary", "☠️")
        for seat, name in targets.items()
    ]
    blocks: list[Block] = [*rows([*buttons, Button(words("button-pass"), PASS)])]
    most = min(scene.view.players[scene.view.awaited[0]].charges, len(targets))
    if most > 1:
        choices = [Choice(str(seat + 1), name) for seat, name in targets.items()]
        blocks.append(Menu(words("menu-spray", most=most), SPRAY, choices, most))
    return blocks


def _targets(scene: MouchesScene) -> dict[int, str]:
    """The opponents of whoever is awaited. Namesakes bring out the seat numbers."""
    names = {
        seat: sitter.plain
        for seat, sitter in enumerate(scene.sitters)
        if seat not in scene.view.awaited
    }
    if len(set(names.values())) == len(names):
        return names
    return {seat: f"{name} ({seat + 1})" for seat, name in names.items()}


def aimed(control: Control, seat: int) -> Control:
    return Control(control.kind, f"{control.choice}.{seat + 1}")


def _seat(view: MouchesView, text: str) -> int:
    number = seat_number(text)
    if number is None:
        raise Refusal("no-such-seat", seats=len(view.players))
    return number - 1
