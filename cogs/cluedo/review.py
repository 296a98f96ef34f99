"""The review of a finished game: who could have known what, when, and how."""

from functools import partial

from cogs.cluedo.pictures import paints
from cogs.cluedo.review_chain import explanations
from cogs.cluedo.vocabulary import CluedoScene, pawn, trio
from cogs.drawing.chart import Series, line_chart
from cogs.ui.screen import Block, Divider, Picture
from engine.cluedo.review import Inquiry, Lesson, Review, review_of

# A presenter's share of a message, in characters.
_ROOM = 3000


def review(scene: CluedoScene) -> list[Block]:
    words, found = scene.words, review_of(scene.view)
    assert scene.view.envelope
    opening = (
        f"### 📈 {words('review')}\n{words('solution', trio=trio(words, scene.view.envelope))}"
    )
    summary = [_verdict(scene, inquiry) for inquiry in found.inquiries]
    if any(inquiry.known_at is not None for inquiry in found.inquiries):
        summary.insert(0, f"-# {words('review.star')}")
    if found.lesson:
        summary.append(_lesson(scene, found.lesson))
    room = _ROOM - sum(len(line) + 1 for line in (opening, *summary))
    chains = explanations(scene, found.findings, room)
    return [opening, _chart(scene, found), *summary, Divider(), chains]


def _letter(scene: CluedoScene, seat: int) -> str:
    return scene.words(f"letter-{scene.view.characters[seat]}")


def _verdict(scene: CluedoScene, inquiry: Inquiry) -> str:
    seat, accused_at = inquiry.seat, inquiry.accused_at
    accusation = scene.view.turns[accused_at - 1].accusation if accused_at else None
    if inquiry.known_at is None:
        case = "unsure" if not accusation else "lucky" if accusation.right else "unlucky"
    elif not accusation:
        case = "silent" if inquiry.first_chance else "too-late"
    elif not accusation.right:
        case = "blundered"
    elif accused_at == inquiry.known_at:
        case = "at-once"
    else:
        case = "prompt" if accused_at == inquiry.first_chance else "slow"
    verdict = scene.words(
        f"review-verdict.{case}",
        who="you" if seat == scene.view.seat else "other",
        name=scene.sitters[seat].name,
        known=inquiry.known_at or 0,
        accused=accused_at or 0,
        left=inquiry.open[-1],
    )
    return f"{pawn(scene, seat)} `{_letter(scene, seat)}` {verdict}"


def _lesson(scene: CluedoScene, lesson: Lesson) -> str:
    words, turn = scene.words, scene.view.turns[lesson.turn - 1]
    assert turn.suggestion
    asked = words(
        "review-lesson.asked",
        turn=lesson.turn,
        name=scene.sitters[turn.player].name,
        trio=trio(words, turn.suggestion.cards),
    )
    taught = words(
        "review-lesson.taught",
        name=scene.sitters[lesson.seat].name,
        before=lesson.before,
        after=lesson.after,
    )
    return f"### 💡 {words('review-lesson')}\n{asked} {taught}"


def _chart(scene: CluedoScene, found: Review) -> Picture:
    words, series, courses = scene.words, [], []
    for inquiry in found.inquiries:
        suspect, name = scene.view.characters[inquiry.seat], scene.sitters[inquiry.seat].plain
        series.append(
            Series(
                name,
                words(f"card-{suspect}"),
                _letter(scene, inquiry.seat),
                inquiry.open,
                paints.PAWNS[suspect],
                inquiry.known_at,
            )
        )
        first, last = inquiry.open[0], inquiry.open[-1]
        turn = inquiry.open.index(last)
        key = "review-chart.course" if turn else "review-chart.flat"
        courses.append(words(key, name=name, first=first, last=last, turn=turn))
    draw = partial(
        line_chart,
        series,
        title=words("review-chart"),
        across=words("review-chart.across"),
        log=True,
        stepped=True,
    )
    return Picture("review.png", " ".join((words("review-chart.alt"), *courses)), draw)
