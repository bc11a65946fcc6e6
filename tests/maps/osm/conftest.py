import pytest

from drafts import Draft


@pytest.fixture
def village(tmp_path):
    return Draft(tmp_path / "São Paulo (2).osm").village()
