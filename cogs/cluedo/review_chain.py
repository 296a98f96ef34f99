"""The chains of clues of a review, in plain words."""

from collections.abc import Mapping

from cogs.cluedo.vocabulary import EMOJI, KIND_NAMES, CluedoScene, dated_words, listed_name
from engine.cluedo.cards import Card
from engine.cluedo.review import Finding
from engine.cluedo.review_chain import Step


def explanations(
    scene: CluedoScene, findings: Mapping[Card, Finding | None], room: int
) -> list[list[str]]:
    """How each card could be known, in so many characters. The longest chains give way first."""
    words = scene.words
    parts = [
        [
            f"{EMOJI[card]} **{words(f'card-{card}')}** · {_heading(scene, finding)}",
            *(_reasons(scene, finding, kind) if finding else ()),
        ]
        for kind, (card, finding) in zip(KIND_NAMES, findings.items(), strict=True)
    ]
    title = f"### 🧩 {words('review-chain')}"
    for part in sorted(parts, key=lambda lines: -sum(map(len, lines))):
        length = len(title) + sum(len(line) + 1 for lines in parts for line in lines)
        if length > room and len(part) > 1:
            part[1:] = [f"-# {words('review-chain.long')}"]
    parts[0][0] = f"{title}\n{parts[0][0]}"
    return parts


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
            lines.append(f"- {_sentence(scene, step, detective, kind)}")
        elif step == shown[0]:
            cards = scene.words.join(_sentence(scene, each, detective, kind) for each in shown)
            lines.append(f"- {words('review-step.seen', detective=detective, cards=cards)}")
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
