"""The public table, and the blocks that the hand shares with it."""

from typing import Literal

from cogs.mouches import story, talk
from cogs.mouches.holdings import final_picture, round_picture
from cogs.mouches.reveals import count_picture, record, whistle_picture
from cogs.mouches.vocabulary import MouchesScene, card_title, names
from cogs.table.presenter import Board
from cogs.ui.screen import HAND, Block, Button, Control, Kind, Row
from engine.game import Outcome
from engine.mouches.count import ranked
from engine.mouches.state import OPEN_FISTS, Phase
from engine.mouches.view import MouchesView


def board(scene: MouchesScene, first_turn: int) -> Board:
    """Each round has a message of its own, so `first_turn` is always the one in play."""
    view = scene.view
    if scene.interlude:
        return Board(record(scene, view.rounds[-1].number), _controls(scene))
    if view.outcome:
        return Board(ending(scene, view.outcome))
    # The picture names the card too, so the heading can make way for talk.
    size = "-# " if talk.is_noisy(scene) else ""
    return Board([size + heading(scene), *_body(scene)], _controls(scene))


def _body(scene: MouchesScene) -> list[Block]:
    phase = scene.view.phase
    if phase in OPEN_FISTS:
        return [*open_fists(scene), prompt(scene)]
    blocks = [round_picture(scene), *talk.remarks(scene)]
    if phase is Phase.BET:
        return [*stakes(scene), *blocks, scene.words("prompt-bet")]
    return [*blocks, calls(scene), prompt(scene)]


def _controls(scene: MouchesScene) -> list[Block]:
    view = scene.view
    # Calls stay in place between callers. Any other question of a computer's needs no buttons.
    nobody_to_press = all(scene.sitters[seat].computer for seat in view.awaited)
    if view.outcome or (nobody_to_press and view.phase not in (Phase.BET, Phase.CALL)):
        return []
    # Every move is made in the hand, so the table and the hand never show the same buttons.
    style: Literal["primary", "secondary"] = "secondary" if scene.interlude else "primary"
    if view.phase is Phase.BET:
        return [Row((Button(scene.words("button-bet"), HAND, style, "✊"),))]
    return [
        Row((Button(scene.words(f"to-hand.{view.phase}"), Control(Kind.HAND, view.phase), style),))
    ]


def heading(scene: MouchesScene) -> str:
    view, words = scene.view, scene.words
    card = card_title(words, view.card)
    return words("round", number=view.turn, rounds=view.last_turn, card=card)


def stakes(scene: MouchesScene) -> list[Block]:
    """What the card does, where its points do not say it all."""
    view, words = scene.view, scene.words
    if view.card.points:
        return ["-# " + words("effect-danger")] if view.card.dangerous else []
    # A special card is won for later rounds, so in the last it is worth little.
    return ["-# " + words(f"card-{view.card}.{'effect' if view.to_come else 'too-late'}")]


def calls(scene: MouchesScene, *, with_pending: bool = True) -> str:
    """Every caller on one line, in order, so that no button moves as the calls come in."""
    view, words = scene.view, scene.words
    said = {call.seat: call.total for call in view.calls}

    def caller(seat: int) -> str:
        name = scene.sitters[seat].listed
        return (
            words("called", name=name, call=said[seat])
            if seat in said
            else words("uncalled", name=name)
        )

    pending = [*view.call_order, *range(len(view.players))] if with_pending else []
    order = dict.fromkeys([*said, *pending])
    return words("calls", calls=", ".join(map(caller, order))) if order else ""


def open_fists(scene: MouchesScene) -> list[Block]:
    """This round's fists, while it waits for a whistle or a gift."""
    if scene.view.phase is Phase.WHISTLE:
        return [whistle_picture(scene)]
    past = scene.view.rounds[-1]
    return [scene.words("total", total=past.total), count_picture(scene, past)]


def prompt(scene: MouchesScene) -> str:
    """What is being asked once the bets are in, with the rule that it takes to answer."""
    view, words = scene.view, scene.words
    name = scene.sitters[view.awaited[0]].name
    match view.phase:
        case Phase.CALL:
            return words("prompt-call")
        case Phase.SPRAY:
            return words("prompt-spray", name=name, charges=view.players[view.awaited[0]].charges)
        case Phase.WHISTLE:
            return _whistle_stakes(scene)
        case _:
            return words("prompt-give", name=name, card=words(f"card-{view.card}.the"))


def swarm_rematch(view: MouchesView) -> tuple[str, str] | None:
    """After a game by the standard rules in which someone began a round with no flies."""
    ran_out = any(not player.flies for past in view.rounds for player in past.players)
    return ("rules", "swarm") if view.rules == "standard" and ran_out else None


def ending(scene: MouchesScene, outcome: Outcome) -> list[Block]:
    view, words = scene.view, scene.words
    blocks: list[Block] = [final_picture(scene, outcome.places)]
    points = sorted(player.points for player in view.players)
    if outcome.winners and points[-1] == points[-2]:
        blocks.append(words("level-shared" if len(outcome.winners) > 1 else "level-on-points"))
    if unopened := [
        words("fist-open", name=sitter.listed, fist=story.contents(words, fist))
        for sitter, fist in zip(scene.sitters, view.fists, strict=True)
        if fist
    ]:
        blocks.append(words("unopened", fists=", ".join(unopened)))
    return blocks


def _whistle_stakes(scene: MouchesScene) -> str:
    view, words, named = scene.view, scene.words, names(scene)
    total, owner = view.open_total, view.awaited[0]
    left = view.players[owner].whistles
    silent, whistled = (ranked(view.calls, count)[0] for count in (total, total - 1))
    return "\n".join(
        [
            words("whistle-question", total=total, name=named[owner]),
            words("if-whistled", total=total - 1, name=named[whistled], left=left),
            words("if-kept" if silent == owner else "if-lost", name=named[silent]),
        ]
    )
