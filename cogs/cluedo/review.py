"""The review of a finished game: who could have known what, when, and how."""

from functools import partial

from cogs.cluedo.paging import in_pages
from cogs.cluedo.pictures import paints
from cogs.cluedo.review_chain import explanations
from cogs.cluedo.vocabulary import CluedoScene, listed_name, pawn, trio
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
    star = any(inquiry.known_at is not None for inquiry in found.inquiries)
    summary = [[_verdict(scene, inquiry) for inquiry in found.inquiries]]
    if found.lesson:
        summary.append([_lesson(scene, found.lesson)])
    first = [opening, *([f"-# {words('review.star')}"] if star else [])]
    room = _ROOM - sum(len(line) + 1 for lines in (first, *summary) for line in lines)
    pages = in_pages([*summary, *explanations(scene, found.findings, room)])
    return [first[0], _chart(scene, found), *first[1:], Divider(), *pages]


def _letter(scene: CluedoScene, seat: int) -> str:
    return (scene.table_words or scene.words)(f"letter-{scene.view.characters[seat]}")


def _verdict(scene: CluedoScene, inquiry: Inquiry) -> str:
    seat, accused_at = inquiry.seat, inquiry.accused_at
    accusation = scene.view.turns[accused_at - 1].accusation if accused_at else None
    if inquiry.overlooked:
        hands = scene.view.hands or ()
        held = inquiry.overlooked in (*hands[seat], *scene.view.face_up)
        case = "had-it" if held else "was-shown"
    elif inquiry.known_at is None and inquiry.hopeless:
        case = "hopeless"
    elif inquiry.known_at is None:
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
        name=listed_name(scene, seat),
        known=inquiry.known_at or 0,
        accused=accused_at or 0,
        left=inquiry.open[-1],
        card=scene.words(f"card-{inquiry.overlooked}.the") if inquiry.overlooked else "",
    )
    return f"{pawn(scene, seat)} `{_letter(scene, seat)}` {verdict}"


def _lesson(scene: CluedoScene, lesson: Lesson) -> str:
    words, turn = scene.words, scene.view.turns[lesson.turn - 1]
    assert turn.suggestion
    asked = words(
        "review-lesson.asked",
        turn=lesson.turn,
        name=listed_name(scene, turn.player),
        trio=trio(words, turn.suggestion.cards),
    )
    taught = words(
        "review-lesson.taught",
        name=listed_name(scene, lesson.seat),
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
