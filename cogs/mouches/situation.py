"""How things stand and what is being asked, in the blocks that the table and the hand share."""

from cogs.mouches import cards, story
from cogs.mouches.holdings import final_picture
from cogs.mouches.reveals import count_picture, whistle_picture
from cogs.mouches.scene import MouchesScene, names
from cogs.ui.screen import Block
from engine.game import Outcome
from engine.mouches.count import ranked
from engine.mouches.state import Phase


def heading(scene: MouchesScene) -> str:
    view, words = scene.view, scene.words
    card = cards.title(words, view.card)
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
            return words("prompt-spray", name=name)
        case Phase.WHISTLE:
            return _whistle_stakes(scene)
        case _:
            return words("prompt-give", name=name, card=words(f"card-{view.card}.the"))


def alert(scene: MouchesScene) -> str:
    view, words = scene.view, scene.words
    if view.outcome:
        return words("standings")
    return words(f"alert-{view.phase}", card=words(f"card-{view.card}.the"))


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
    silent, whistled = (ranked(view.calls, count)[0] for count in (total, total - 1))
    return "\n".join(
        [
            words("whistle-question", total=total, name=named[owner]),
            words("if-whistled", total=total - 1, name=named[whistled]),
            words("if-kept" if silent == owner else "if-lost", name=named[silent]),
        ]
    )
