import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _state_outside_home(tmp_path_factory):
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(scope="session")
def league():
    """The folder that holds the league's `maps` and `recordings`."""
    data = os.environ.get("AFTERSHOCK_DATA")
    if not data:
        pytest.skip("set AFTERSHOCK_DATA to the folder that holds league/maps")
    return Path(data).resolve() / "league"
