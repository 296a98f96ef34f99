import pytest


@pytest.fixture
async def pair(club):
    """Ana and Ben, at a game of Morra that does not end."""
    ana, ben = club.guests(2)
    await club.begin("morra", [ana, ben], length="endless")
    return ana, ben
