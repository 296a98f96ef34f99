from functools import cache

import pytest

from engine.cluedo.case import making
from service.cluedo import casebook

make_once = cache(making.make_case)


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """The numbers of the cases that the bot makes. The tests share them, as they are slow."""
    numbers = []

    def make_case(secret, number):
        numbers.append(number)
        return make_once(secret, number)

    monkeypatch.setattr(casebook, "make_case", make_case)
    return numbers
