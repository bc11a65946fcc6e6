import os
from pathlib import Path

import pytest

from aftershock.agents.methods.decpomdp.reader import read_dpomdp


@pytest.fixture(scope="session")
def tiger_file():
    return Path(__file__).parents[4] / "examples" / "tiger.dpomdp"


@pytest.fixture(scope="session")
def tiger(tiger_file):
    return read_dpomdp(tiger_file)


@pytest.fixture(scope="session")
def samples():
    if not (data := os.environ.get("AFTERSHOCK_DATA")):
        pytest.skip("set AFTERSHOCK_DATA to the folder that holds dpomdp/")
    return Path(data) / "dpomdp"
