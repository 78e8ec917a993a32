import os
import time

import pytest

from parlour.core import i18n
from tests.screens.device import Device


@pytest.fixture(autouse=True)
def move_to():
    """Tests live in UTC wherever they are run, until they move to another time zone."""

    def move(zone):
        os.environ["TZ"] = zone
        time.tzset()

    move("UTC0")
    return move


@pytest.fixture
def device():
    yield Device()
    i18n.use(None)
