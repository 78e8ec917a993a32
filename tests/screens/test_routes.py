import inspect

import pytest

from parlour.core import lazy
from parlour.screens.routes import ROUTES
from tools import ROOT, archives


@pytest.fixture(scope="module")
def first_archive():
    return archives._needed_first(archives._sources(ROOT / "py", "parlour"))


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.pattern)
def test_a_route_takes_its_arguments_and_is_on_demand_as_the_build_splits(route, first_archive):
    opener = lazy.load(route.opener) if route.on_demand else route.opener
    inspect.signature(opener).bind("context", *route.arguments(route.pattern.replace("**", "*")))
    assert route.on_demand == (f"{opener.__module__.replace('.', '/')}.py" not in first_archive)
