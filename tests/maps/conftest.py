import pytest

from aftershock.maps.gml_writer import map_gml
from towns import street

SCENARIO_XML = """<?xml version="1.0" encoding="UTF-8"?>
<s:scenario xmlns:s="urn:roborescue:map:scenario">
  <s:refuge s:location="101" s:bedCapacity="7"/>
  <s:civilian s:location="102"/>
  <s:firebrigade s:location="1"/>
</s:scenario>
"""


@pytest.fixture
def folder(tmp_path):
    """A league folder: roads 1 to 6, houses 101 to 106, and a path that is awkward to handle."""
    root = tmp_path / "São Paulo (2)"
    (root / "map").mkdir(parents=True)
    (root / "config").mkdir()
    (root / "map" / "map.gml").write_text(map_gml(street().areas))
    (root / "map" / "scenario.xml").write_text(SCENARIO_XML)
    (root / "config" / "kernel.cfg").write_text("kernel.timesteps: 40\nrandom.seed: 9\n")
    return root


@pytest.fixture
def edit(folder):
    """Replace the first occurrence of some text in one of the folder's files."""

    def replace(name, old, new):
        (path,) = folder.rglob(name)
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return path

    return replace
