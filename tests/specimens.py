"""Every game, for the tests that are written once for all of them."""

from tests.cluedo.specimen import SPECIMEN as CLUEDO
from tests.mouches.specimen import SPECIMEN as MOUCHES

SPECIMENS = (CLUEDO, MOUCHES)
