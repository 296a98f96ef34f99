"""What is remembered only for as long as an interaction's token lives. All of it is lost in a
restart, which costs only a few ordinary requests.
"""

import math
import time
from typing import Any

from cachetools import TTLCache

# A token lasts 15 minutes.
LIFETIME = 14 * 60


def token_cache() -> TTLCache[Any, Any]:
    # The clock is looked up at each call, so that the demo and the tests can move it.
    return TTLCache(math.inf, LIFETIME, timer=lambda: time.monotonic())
