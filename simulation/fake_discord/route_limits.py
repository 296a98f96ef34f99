"""The limits of one channel and of one webhook. Discord states them only in its answers' headers,
so these are the figures that bots commonly see.
"""

from typing import NamedTuple

from simulation.fake_discord.errors import RateLimited


class Limit(NamedTuple):
    requests: int
    seconds: float


# By the first word of a path. An interaction's token is a webhook.
DISCORDS = {"channels": Limit(5, 5.0), "webhooks": Limit(5, 2.0)}
_NO_LIMIT = Limit(1000, 1.0)


class RouteLimits:
    """Each method has a window of its own in each channel, opened by its first request."""

    def __init__(self) -> None:
        self.limits: dict[str, Limit] = {}
        # When each ends, and how many requests it has left.
        self._windows: dict[tuple[str, str], tuple[float, int]] = {}

    def admit(self, method: str, path: str, now: float) -> dict[str, str]:
        """The headers that tell what is left."""
        _, kind, *rest = path.split("/")
        if (limit := self.limits.get(kind)) is None:
            return _headers(_NO_LIMIT, _NO_LIMIT.requests - 1, _NO_LIMIT.seconds)
        window = method, rest[1] if kind == "webhooks" else rest[0]
        ends, left = self._windows.get(window, (now, 0))
        if ends <= now:
            ends, left = now + limit.seconds, limit.requests
        if not left:
            raise RateLimited(ends - now, everywhere=False)
        self._windows[window] = ends, left - 1
        return _headers(limit, left - 1, ends - now)


def _headers(limit: Limit, left: int, reset_after: float) -> dict[str, str]:
    return {
        "X-RateLimit-Limit": str(limit.requests),
        "X-RateLimit-Remaining": str(left),
        "X-RateLimit-Reset-After": f"{reset_after:.3f}",
    }
