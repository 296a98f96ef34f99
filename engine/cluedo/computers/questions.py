"""What each suggestion would teach."""

from itertools import product
from math import log2

from engine.cluedo.cards import KINDS

HANDS = 0.1
BLUFF = 0.02
LEAK = 0.0
ROOMW = 1.0


def _h(p):
    return -p * log2(p) if p > 1e-12 else 0.0


class Lead:
    def __init__(self, belief, card, kind, asked, mine):
        self.odds = e = belief.odds(card)
        self.rest = (
            sum(_h(belief.odds(c) / (1 - e)) for c in kind if c != card) if e < 1 - 1e-12 else 0.0
        )
        self.mine = mine
        self.w = ROOMW if kind is KINDS[2] else 1
        self.held, self.inside = [], []
        tail = belief.deals
        counts = belief.counts[card]
        for seat in asked:
            self.held.append(counts[seat] / tail if tail else 0)
            self.inside.append(counts[-1] / tail if tail else 0)
            tail -= counts[seat]
        self.inside.append(counts[-1] / tail if tail else 0)
        self.now = self.doubt(e)
        self.key = counts if not mine else None

    def doubt(self, e):
        return self.w * (_h(e) + _h(1 - e) + (1 - e) * self.rest)


def worth(leads):
    reach, gain, surprise = 1.0, 0.0, 0.0
    a, b, c = leads
    for at in range(len(a.held)):
        qs = a.held[at], b.held[at], c.held[at]
        if 1 in qs:
            surprise += _h(reach)
            gain += reach * sum(x.now - x.doubt(x.inside[at]) for x in leads)
            reach = 0
            break
        for x, y, z in ((a, b, c), (b, c, a), (c, a, b)):
            if q := x.held[at]:
                qy, qz = y.held[at], z.held[at]
                picks = 1 - (qy + qz) / 2 + qy * qz / 3
                p = reach * q * picks
                surprise += _h(p)
                gain += p * (
                    x.now
                    - x.doubt(0)
                    + y.now
                    - y.doubt(y.inside[at] * (1 - qz / 2) / picks)
                    + z.now
                    - z.doubt(z.inside[at] * (1 - qy / 2) / picks)
                )
        reach *= (1 - qs[0]) * (1 - qs[1]) * (1 - qs[2])
    if reach:
        surprise += _h(reach)
        gain += reach * sum(x.now - x.doubt(x.inside[-1]) for x in leads)
    return (gain + HANDS * surprise) * (1 + sum(BLUFF if x.mine else -LEAK * x.odds for x in leads))


def best_questions(view, belief, rooms, chance):
    seats = len(view.hand_sizes)
    asked = [(view.seat + k) % seats for k in range(1, seats)]

    def lead(card, kind):
        return Lead(belief, card, kind, asked, card in view.hand)

    pools = []
    for kind in KINDS[:2]:
        pools.append(
            list({l.key: (c, l) for c in chance.shuffled(kind) for l in [lead(c, kind)]}.values())
        )
    best, done = {}, {}
    for room in chance.shuffled(rooms):
        r = lead(room, KINDS[2])
        if r.key not in done:
            done[r.key] = max(
                ((worth((a, b, r)), s, w) for (s, a), (w, b) in product(*pools)), key=lambda t: t[0]
            )
        best[room] = done[r.key]
    return best
