"""The review of a finished game: who could have known what, when, and how."""

from collections.abc import Mapping
from functools import partial

from cogs.cluedo.looks import drawn_name, look
from cogs.cluedo.vocabulary import (
    KIND_NAMES,
    CluedoScene,
    dated_words,
    listed_name,
    pawn,
    trio,
)
from cogs.drawing.chart import Series, line_chart
from cogs.ui.paging import fits, halves
from cogs.ui.screen import Block, Divider, Picture
from cogs.ui.text import initials
from engine.cluedo.cards import Card
from engine.cluedo.review import Finding, Inquiry, Lesson, Review, review_of
from engine.cluedo.review_chain import Step


def review(scene: CluedoScene) -> list[Block]:
    """The chart and the reader's own game, then two pages at most."""
    view, words, found = scene.view, dated_words(scene), review_of(scene.view)
    assert view.envelope
    solution = words("solution", trio=trio(scene.words, view.envelope))
    star = any(inquiry.known_at is not None for inquiry in found.inquiries)
    blocks: list[Block] = [
        f"### 📈 {words('review')}\n{solution}",
        _chart(scene, found),
        *([f"-# {words('review.star')}"] if star else []),
        *(_verdict(scene, it) for it in found.inquiries if it.seat == view.seat),
    ]
    verdicts = [[f"-# {_verdict(scene, it)}"] for it in found.inquiries if it.seat != view.seat]
    verdicts[0].insert(0, f"### 🕵️ {words('review-players')}")
    lesson = [[_lesson(scene, found.lesson)]] if found.lesson else []
    for page in _pages(scene, found.findings, [*lesson, *verdicts]):
        blocks += [Divider(), *page]
    return blocks


def _pages(
    scene: CluedoScene, findings: Mapping[Card, Finding | None], after: list[list[str]]
) -> list[list[str]]:
    """How each card could be known, then the rest. While that is too long, a chain gives way:
    another player's before the reader's own, and the longest first.
    """
    words = scene.words
    own: list[list[str]] = []
    others: list[list[str]] = []
    for kind, (card, finding) in zip(KIND_NAMES, findings.items(), strict=True):
        heading = (
            f"{look(words, card).emoji} **{words(f'card-{card}')}** · {_heading(scene, finding)}"
        )
        chain = [heading, *(_reasons(scene, finding, kind) if finding else ())]
        (own if finding and finding.seat == scene.view.seat else others).append(chain)
    chains = [*own, *others]
    chains[0][0] = f"### 🧩 {words('review-chain')}\n{chains[0][0]}"
    for chain in sorted(chains, key=lambda lines: (lines in own, -sum(map(len, lines)))):
        if not fits(halves([*chains, *after])):
            del chain[1:]
    return halves([*chains, *after])


def _letter(scene: CluedoScene, seat: int) -> str:
    """That of the seat's pawn or, without pawns, of its player's name."""
    if character := scene.view.characters[seat]:
        return (scene.table_words or scene.words)(f"letter-{character}")
    return initials([sitter.short or sitter.plain for sitter in scene.sitters])[seat]


def _verdict(scene: CluedoScene, inquiry: Inquiry) -> str:
    seat, accused_at = inquiry.seat, inquiry.accused_at
    own = (turn.accusation for turn in scene.view.turns if turn.player == seat)
    accusation = next(filter(None, own), None)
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
    verdict = dated_words(scene)(
        f"review-verdict.{case}",
        who="you" if seat == scene.view.seat else "other",
        name=listed_name(scene, seat),
        known=inquiry.known_at or 0,
        accused=accused_at or 0,
        left=inquiry.open[-1],
        card=scene.words(f"card-{inquiry.overlooked}.the") if inquiry.overlooked else "",
    )
    emoji = pawn(scene, seat) if scene.view.characters[seat] else ""
    return f"{emoji} `{_letter(scene, seat)}` {verdict}".lstrip()


def _lesson(scene: CluedoScene, lesson: Lesson) -> str:
    words = dated_words(scene)
    made = [turn for n, turn in scene.view.numbered() if n == lesson.turn and turn.suggestion]
    # A round of flash has several, and its lesson is its maker's.
    turn = max(made, key=lambda turn: turn.player == lesson.seat)
    assert turn.suggestion
    asked = words(
        "review-lesson.asked",
        turn=lesson.turn,
        name=listed_name(scene, turn.player),
        trio=trio(scene.words, turn.suggestion.cards),
    )
    taught = words(
        "review-lesson.taught",
        name=listed_name(scene, lesson.seat),
        before=lesson.before,
        after=lesson.after,
    )
    return f"### 💡 {words('review-lesson')}\n-# {asked} {taught}"


def _chart(scene: CluedoScene, found: Review) -> Picture:
    words, series, courses = dated_words(scene), [], []
    for inquiry in found.inquiries:
        suspect, name = scene.view.characters[inquiry.seat], scene.sitters[inquiry.seat].plain
        character = suspect and drawn_name(scene.words, suspect)
        series.append(
            Series(
                name,
                character if character != name else "",
                _letter(scene, inquiry.seat),
                inquiry.open,
                look(scene.words, suspect).colour if suspect else None,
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


def _heading(scene: CluedoScene, finding: Finding | None) -> str:
    if finding is None:
        return scene.words("review-chain.unknown")
    key = "review-chain.sure" if finding.turn else "review-chain.dealt"
    return dated_words(scene)(key, name=listed_name(scene, finding.seat), turn=finding.turn)


def _reasons(scene: CluedoScene, finding: Finding, kind: str) -> list[str]:
    words, detective = dated_words(scene), listed_name(scene, finding.seat)
    if not finding.steps:
        return [f"-# {words('review-chain.long')}"]
    shown = [step for step in finding.steps if step.reason == "shown"]
    lines = []
    if (latest := max(_number(scene, step) for step in finding.steps)) > finding.turn:
        lines.append(f"-# {words('review-chain.later', turn=latest)}")
    for step in finding.steps:
        if step not in shown:
            lines.append(f"-# • {_sentence(scene, step, detective, kind)}")
        elif step == shown[0]:
            cards = scene.words.join(_sentence(scene, each, detective, kind) for each in shown)
            lines.append(f"-# • {words('review-step.seen', detective=detective, cards=cards)}")
    return lines


def _sentence(scene: CluedoScene, step: Step, detective: str, kind: str) -> str:
    words = scene.words
    details: dict[str, str | int] = {
        "detective": detective,
        "kind": kind,
        "turn": _number(scene, step),
        "count": len(step.seats),
        "names": words.join(listed_name(scene, seat) for seat in step.seats),
        "cards": words.join(words(f"card-{card}.the") for card in step.cards),
    }
    if step.reason == "inferred":
        turn = scene.view.turns[step.turn - 1]
        assert turn.suggestion
        one, other = (words(f"card-{c}.the") for c in turn.suggestion.cards if c not in step.cards)
        details |= {"asker": listed_name(scene, turn.player), "one": one, "other": other}
    return dated_words(scene)(f"review-step.{step.reason}", **details)


def _number(scene: CluedoScene, step: Step) -> int:
    """The turn or the round that a step cites; 0 if none."""
    return step.turn and (scene.view.turns[step.turn - 1].round or step.turn)
