"""Looking through the JSON of a message or a form."""

from collections.abc import Iterable, Iterator
from typing import Any

from discord import ComponentType

Json = dict[str, Any]


def walk(components: Iterable[Json]) -> Iterator[Json]:
    """Every component, however deeply it is nested."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("accessory", "component") if key in component)


def parts(components: Iterable[Json], kind: ComponentType) -> Iterator[Json]:
    return (component for component in walk(components) if component["type"] == kind.value)
