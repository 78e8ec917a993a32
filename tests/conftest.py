import pytest

from parlour.core import i18n
from tests.screens.device import Device


@pytest.fixture
def device():
    yield Device()
    i18n.use(None)
