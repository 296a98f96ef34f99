"""What a route of the HTTP API is given."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Call:
    # Those in the path, by name.
    ids: Mapping[str, int]
    query: Mapping[str, str]
    body: Any
    # How many files came with it.
    uploads: int


# Returns the answer's JSON, or None for an empty answer.
Route = Callable[[Call], object]
# Each with its method and its path.
Routes = Iterator[tuple[str, str, Route]]
