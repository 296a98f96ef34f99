"""Table talk: what has been said in this round, and the menu from which to say something."""

from collections.abc import Sequence

from cogs.mouches import choices
from cogs.mouches.vocabulary import MouchesScene, plain_names
from cogs.ui.screen import Block, Choice, Menu
from cogs.ui.words import Words
from engine.mouches.actions import Claim, Talk, Taunt
from engine.mouches.moves import table_talk
from engine.mouches.rounds import claims_among

# A menu holds 25 choices, and the taunts and challenges need theirs.
_HIGHEST_CLAIM = 17


def is_noisy(scene: MouchesScene) -> bool:
    return len(scene.view.remarks) > 2


def remarks(scene: MouchesScene) -> list[Block]:
    """In small print where room is short: in a hand, and when most of the table is talking."""
    lines: list[Block] = []
    size = "" if scene.view.seat is None and not is_noisy(scene) else "-# "
    listed = [sitter.listed for sitter in scene.sitters]
    for remark in scene.view.remarks:
        sitter = scene.sitters[remark.seat]
        said = _worded(scene.words, listed, remark.talk, sitter.persona)
        lines.append(size + scene.words("remark", name=sitter.name, said=said))
    return lines


def claims(scene: MouchesScene) -> list[Block]:
    """The gist of the talk on one line, for a hand full of calls."""
    each = [
        scene.words("claimed", name=scene.sitters[seat].listed, flies=flies)
        for seat, flies in claims_among(scene.view.remarks).items()
    ]
    return ["-# " + scene.words("claims", claims=", ".join(each))] if each else []


def menu(scene: MouchesScene) -> list[Block]:
    """Empty unless the viewer may talk."""
    offered = [
        Choice(choices.say(talk).choice, _worded(scene.words, plain_names(scene), talk))
        for talk in table_talk(scene.view)
        if _is_listed(talk)
    ]
    return (
        [Menu(scene.words("menu-talk"), choices.talk(scene.view.turn), offered)] if offered else []
    )


def _is_listed(talk: Talk) -> bool:
    """A bluff is called only on someone who has made a claim."""
    return talk.flies <= _HIGHEST_CLAIM if isinstance(talk, Claim) else talk != Taunt("bluff")


def _worded(words: Words, names: Sequence[str], talk: Talk, persona: int | None = None) -> str:
    """In a computer's own voice, if it has one for this."""
    if isinstance(talk, Taunt) and talk.target is not None:
        return words("challenge", target=names[talk.target])
    plain = "claim" if isinstance(talk, Claim) else f"taunt-{talk.jibe}"
    voiced = f"voice-{persona}.{plain}"
    key = voiced if persona is not None and words.has(voiced) else plain
    return words(key, flies=talk.flies) if isinstance(talk, Claim) else words(key)
