"""The open fists: their picture, the words that stand in for it, and the round's record."""

from collections.abc import Iterator

from cogs.mouches import story
from cogs.mouches.pictures import reveal
from cogs.mouches.pictures.reveal import Arm, Entry, Showdown
from cogs.mouches.vocabulary import (
    MouchesScene,
    card_name,
    card_title,
    drawn_names,
    names,
    plain_names,
)
from cogs.ui.screen import Block, Drawing, Picture
from cogs.ui.text import signed
from cogs.ui.words import Words
from engine.mouches.rounds import Round, claims_among
from engine.mouches.view import MouchesView

# With more, a column is too narrow for a long name, or for a word beside a number.
_MOST_WIDE_COLUMNS = 4
_LETTERS_IN_A_NARROW_COLUMN = 6


def record(scene: MouchesScene, number: int) -> list[Block]:
    """A round as it ended. The pause for the reveal shows the same, so nothing changes after it."""
    view, words = scene.view, scene.words
    past = next((past for past in view.rounds if past.number == number), None)
    card = card_title(words, past.card if past else view.card)
    heading = words("record-heading", number=number, card=card)
    if past is None:
        return [heading, words("record-stopped")]
    return [heading, words("total", total=past.total), count_picture(scene, past)]


def count_picture(scene: MouchesScene, past: Round) -> Picture:
    words, house = scene.words, scene.view.house
    alt = [
        words("picture-count", total=past.total),
        *story.told(words, plain_names(scene), house, past),
    ]
    return Picture(
        f"count-{past.number}{'' if past.victim is None else '-given'}.png",
        " ".join(alt),
        _count_drawing(scene, past),
        "\n".join(story.told(words, names(scene), house, past)),
    )


def whistle_picture(scene: MouchesScene) -> Picture:
    """The open fists, while Mireille's owner makes up their mind."""
    view, words = scene.view, scene.words
    alt = [
        words("picture-whistle", total=view.open_total),
        *story.plays(words, plain_names(scene), view),
    ]
    text = "\n".join(story.plays(words, names(scene), view))
    return Picture(f"whistle-{view.turn}.png", " ".join(alt), _open_drawing(scene), text)


def _count_drawing(scene: MouchesScene, past: Round) -> Drawing:
    words, drawn = scene.words, drawn_names(scene)
    deed = (
        words("drawn-takes")
        if past.victim is None
        else words("drawn-gives", victim=drawn[past.victim])
    )
    reason = words("drawn-tie" if past.tie_broken else "drawn-miss", miss=past.miss(past.winner))
    captions = [*story.incidents(words, drawn, scene.view.house, past)]
    if _is_crowded(past):
        captions += story.gains(words, drawn, past)
    return Drawing.of(
        reveal.draw,
        Showdown(
            past.card,
            past.total,
            tuple(_arms(scene, past)),
            words("drawn-total"),
            card_name(words, past.card),
            (drawn[past.winner], deed, reason),
            tuple(captions),
        ),
    )


def _open_drawing(scene: MouchesScene) -> Drawing:
    view, words, drawn = scene.view, scene.words, drawn_names(scene)
    return Drawing.of(
        reveal.draw,
        Showdown(
            view.card,
            view.open_total,
            tuple(_arms(scene, view)),
            words("drawn-total"),
            card_name(words, view.card),
            (drawn[view.awaited[0]], words("drawn-whistle"), words("drawn-suspense")),
        ),
    )


def _is_crowded(shown: Round | MouchesView) -> bool:
    return len(shown.players) > _MOST_WIDE_COLUMNS


def _arms(scene: MouchesScene, shown: Round | MouchesView) -> Iterator[Arm]:
    words, drawn = scene.words, drawn_names(scene)
    if _is_crowded(shown):
        drawn = [
            sitter.short if sitter.short and len(name) > _LETTERS_IN_A_NARROW_COLUMN else name
            for sitter, name in zip(scene.sitters, drawn, strict=True)
        ]
    past = shown if isinstance(shown, Round) else None
    fists = shown.fists if isinstance(shown, Round) else shown.open_fists
    claims = claims_among(shown.remarks)
    for call in shown.calls:
        seat, fist = call.seat, fists[call.seat]
        yield Arm(
            seat=seat,
            name=drawn[seat],
            call=call.total,
            fist=fist,
            sprayed=seat in shown.sprayed,
            whistled=past is not None and past.whistled and seat == past.mireille_bettor,
            closest=past is not None and seat == past.winner,
            claim=_stamp(words, claims[seat], fist.size) if fist and seat in claims else None,
            entries=tuple(_entries(words, past, seat)) if past else (),
        )


def _stamp(words: Words, claim: int, size: int) -> tuple[str, str, bool]:
    lied = claim != size
    return words("drawn-lie" if lied else "drawn-truth"), words("drawn-claim", flies=claim), lied


def _entries(words: Words, past: Round, seat: int) -> Iterator[Entry]:
    if seat == past.scorer:
        worth = past.card.points
        yield Entry(words("points", score=signed(worth), size=abs(worth)), worth > 0, flies=False)
    changes = {
        "spent": -past.fists[seat].flies,
        "refill": past.refills[seat] if past.refills else 0,
        "refund": int(seat in past.refunded),
        "babies": past.babies[seat] if past.babies else 0,
    }
    for cause, flies in changes.items():
        if flies:
            told = words(f"drawn-{cause}", flies=signed(flies), size=abs(flies))
            yield Entry(signed(flies) if _is_crowded(past) else told, flies > 0)
