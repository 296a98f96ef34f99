"""Whatever happens to a visit, it is answered in time and told why."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from cogs.table import failures, limits
from cogs.table.desk.visit import Visit
from engine.game import Refusal
from storage.tables import UnreadableTable

Handler = Callable[[Visit], Awaitable[None]]

# Discord waits three seconds, and a form cannot be deferred.
FORM_TIME = 2.0


async def serve(visit: Visit, handler: Handler, *, opens_form: bool = False) -> None:
    """Awaits nothing before the handler, which can therefore join its table's queue in order."""
    if not opens_form:
        visit.acknowledge()
    try:
        visit.house.presses.admit(visit.person.id)
        if any(len(pick) > limits.TYPED_LENGTH for picks in visit.picks.values() for pick in picks):
            raise Refusal("too-long", most=limits.TYPED_LENGTH)
        await handler(visit)
    except Exception as error:
        await _explain(visit, error)
    await visit.acknowledged()
    # Its token may be kept for later edits. Whole messages kept with each would fill the memory.
    visit.interaction.message = None


@contextmanager
def untrusted() -> Iterator[None]:
    """Around whatever reads a control's choice, which no button of ours need have sent."""
    try:
        yield
    except (KeyError, IndexError, ValueError):
        raise Refusal("bad-control") from None


async def _explain(visit: Visit, error: Exception) -> None:
    table_id = visit.address.table_id
    if not isinstance(error, Refusal):
        failures.report(table_id, "answering", error)
    visit.acknowledge()
    try:
        await visit.learn_language()
        if isinstance(error, Refusal):
            reasons = (r for r in (error, error.__cause__) if isinstance(r, Refusal))
            lines = (visit.words(f"refused-{r.reason}", **r.details) for r in reasons)
            await visit.tell("\n".join(lines))
        else:
            await visit.tell(visit.words(_apology(error)))
    except Exception as another:
        failures.report(table_id, "explaining", another)


def _apology(error: Exception) -> str:
    if isinstance(error, UnreadableTable):
        return "failed-unreadable"
    if isinstance(error, sqlite3.Error):
        return "failed-storage"
    return "failed-slow" if isinstance(error, TimeoutError) else "failed"
