import asyncio
import gc
import logging

import pytest

from hosting.logs import DiscreetFormatter

TOKEN = "made.up.token"
CARD = "candlestick"


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(DiscreetFormatter(TOKEN))
    return caplog


def slip(card):
    raise ValueError(card)


def test_no_token_reaches_the_log(log):
    logging.getLogger("discord.http").warning(
        "Bot %s: POST /interactions/12/%s/callback, PATCH '/webhooks/34/%s'", TOKEN, "aW50", "ZXJh"
    )
    assert log.text.endswith(
        "Bot [token]: POST /interactions/12/[token]/callback, PATCH '/webhooks/34/[token]'\n"
    )


def test_an_error_is_logged_by_its_kind_and_place_but_not_its_text(log):
    try:
        slip(CARD)
    except ValueError:
        logging.getLogger("discord.client").exception("Ignoring exception in on_interaction")
    assert "in slip" in log.text
    assert log.text.endswith("ValueError\n")
    assert CARD not in log.text


async def test_asyncio_does_not_quote_a_failed_task_or_callback(log):
    async def work():
        slip(CARD)

    asyncio.get_running_loop().call_soon(slip, CARD)
    await asyncio.wait([asyncio.create_task(work())])
    await asyncio.sleep(0)
    gc.collect()
    assert "Task exception was never retrieved" in log.text
    assert "Exception in callback" in log.text
    assert CARD not in log.text
