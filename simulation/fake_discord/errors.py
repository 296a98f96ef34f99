"""Discord's refusals."""

import math

from simulation.fake_discord.components import Json


class Rejection(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.status = status
        self.body: Json = {"code": code, "message": message}
        self.headers: dict[str, str] = {}


class RateLimited(Rejection):
    def __init__(self, retry_after: float, *, everywhere: bool, code: int = 0) -> None:
        super().__init__(429, code, "You are being rate limited.")
        self.body |= {"retry_after": retry_after, "global": everywhere}
        self.headers = {
            # Without this one, discord.py takes the answer for a ban by Cloudflare.
            "Via": "1.1 google",
            "Retry-After": str(math.ceil(retry_after)),
            "X-RateLimit-Scope": "global" if everywhere else "user",
            **({"X-RateLimit-Global": "true"} if everywhere else {"X-RateLimit-Remaining": "0"}),
        }


def unknown_message() -> Rejection:
    return Rejection(404, 10008, "Unknown Message")


def invalid_body(why: str) -> Rejection:
    return Rejection(400, 50035, f"Invalid Form Body: {why}")
