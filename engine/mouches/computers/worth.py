"""What things are worth to a seat, in points, given the cards still to come."""

from engine.mouches.cards import Card
from engine.mouches.view import MouchesView

# The most that any number of flies adds to one's share of the cards to come, and the number
# that adds half of that.
_FLIES_EDGE = 0.25
_FLIES_HALF = 1.5
# Flies also break a tie at the end.
_TIE_BREAK = 0.02
# Placing a danger card hurts one rival, and spares us the risk of getting it.
_DANGER = 0.8
# What a special card to come counts for.
_SPECIAL = 1.5
# A table of misers is dull, so a fist with something in it is credited with this share of the
# card. It costs a little strength.
_NERVE = 0.05
# The price of a charge or a whistle, for each point still to be played for, and at most.
_CHARGE = 0.05
_CHARGE_MOST = 0.6
_WHISTLE = 0.03
_WHISTLE_MOST = 0.4


class Worth:
    def __init__(self, view: MouchesView) -> None:
        self._view = view
        self._to_come = sum(self._face_value(card) or _SPECIAL for card in view.to_come)
        self.charge = min(_CHARGE * self._to_come, _CHARGE_MOST) + _TIE_BREAK
        self.whistle = min(_WHISTLE * self._to_come, _WHISTLE_MOST)
        player = view.players[view.me]
        self.mireille = self.one_more(player.flies) + 2 * self.whistle * player.whistles
        self.card = self._prize()
        self.nerve = _NERVE * self.card

    def flies(self, count: int) -> float:
        """Flies hide the total from the others; each one more adds less."""
        return self._to_come * _FLIES_EDGE * count / (count + _FLIES_HALF) + _TIE_BREAK * count

    def left(self, count: int) -> int:
        """The stock that comes of keeping this many flies out of one's fist."""
        return count or self._view.house.refill

    def one_more(self, count: int) -> float:
        return self.flies(count + 1) - self.flies(count)

    def _face_value(self, card: Card) -> float:
        shared = card.dangerous and len(self._view.players) > 2
        return abs(card.points) * (_DANGER if shared else 1)

    def _prize(self) -> float:
        view = self._view
        flies, rivals = view.players[view.me].flies, len(view.opponents)
        match view.card:
            case Card.BABIES:
                # Losers get some too.
                return self.one_more(flies + 1) * (rivals + 1) / 2
            case Card.MIREILLE:
                return self.one_more(flies) + 4 * self.whistle
            case Card.SPRAY:
                return 1.5 * self.charge * rivals
            case card:
                return self._face_value(card)
