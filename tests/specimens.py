"""Every game, for the tests that are written once for all of them."""

from tests.support.cluedo.specimen import SPECIMEN as CLUEDO
from tests.support.mouches.specimen import SPECIMEN as MOUCHES

SPECIMENS = (CLUEDO, MOUCHES)
