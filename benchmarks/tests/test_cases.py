import json
from itertools import product

from benchmarks import cases
from benchmarks.deduction import read


def envelopes(line):
    """From the line alone, by trying every holder for every card."""
    cards = [card for kind in line["kinds"] for card in kind if card not in line["mine"]]
    facts = [(it["holder"], it["cards"], it["min"], it["max"]) for it in line["facts"]]
    facts += [(None, kind, 1, 1) for kind in line["kinds"]]
    facts += [(seat, cards, size, size) for seat, size in enumerate(line["hands"]) if seat]
    for it in line["suggestions"]:
        facts += [(seat, it["cards"], 0, 0) for seat in it["passed"]]
        if it["refuter"]:
            facts.append((it["refuter"], [it["shown"]] if it["shown"] else it["cards"], 1, 3))
    for holders in product([None, *range(1, len(line["hands"]))], repeat=len(cards)):
        deal = dict(zip(cards, holders, strict=True))
        if all(a <= sum(deal.get(c, 0) == to for c in named) <= b for to, named, a, b in facts):
            yield tuple(card for card in cards if deal[card] is None)


def test_each_line_of_the_benchmark_has_the_facts_that_give_its_one_solution(tmp_path, capsys):
    out = tmp_path / "cases.jsonl"
    assert cases.main(["--days", "4", "--out", str(out)]) == 0
    assert "Thursday" in capsys.readouterr().out
    lines = [json.loads(line) for line in out.read_text().splitlines()]
    assert [(line["id"], line["weekday"]) for line in lines] == [(1, 0), (2, 1), (3, 2), (4, 3)]
    assert [position.id for position in read(out)] == [1, 2, 3, 4]
    for line in lines:
        assert set(envelopes(line)) == {tuple(line["solution"])}
        assert len(set(envelopes(line | {"facts": []}))) > 1
        assert all(list(it) == ["kind", "holder", "cards", "min", "max"] for it in line["facts"])
        assert all("by" in suggestion for suggestion in line["suggestions"])
