"""What every part of the table code works with."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import discord

from cogs.table.clock import PlayClock
from cogs.table.delivery.marks import Marks
from cogs.table.delivery.pacer import Pacer
from cogs.table.delivery.tokens import Tokens
from cogs.table.limits import PressLimit
from cogs.table.presenter import AnyPresenter
from cogs.table.tables import Tables
from storage.database import Database


@dataclass(frozen=True)
class House:
    client: discord.Client
    database: Database
    clock: PlayClock
    tables: Tables
    # By game id.
    presenters: Mapping[str, AnyPresenter]
    pacer: Pacer
    marks: Marks
    tokens: Tokens = field(default_factory=Tokens)
    presses: PressLimit = field(default_factory=PressLimit)
