"""The sets of rules that a table may choose, as values of one design."""

from dataclasses import dataclass
from typing import Literal

from engine.game import Options

RulesName = Literal["standard", "swarm", "original"]


@dataclass(frozen=True)
class HouseRules:
    # Whether an exact call earns a fly back.
    refunds: bool = True
    # Whether each player alone sees how many flies they have left.
    hidden_stocks: bool = False
    # The flies that someone who has none left takes from the reserve.
    refill: int = 0

    def asks_to_bet(self, held: int) -> bool:
        """Where stocks are hidden, passing over someone would show that they have no flies."""
        return self.hidden_stocks or held > 0


HOUSE_RULES: dict[RulesName, HouseRules] = {
    "standard": HouseRules(),
    "swarm": HouseRules(refill=3),
    "original": HouseRules(refunds=False, hidden_stocks=True),
}


def rules_name(options: Options) -> RulesName:
    return next((name for name in HOUSE_RULES if name == options.get("rules")), "standard")
