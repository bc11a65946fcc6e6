from itertools import combinations

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.image import imread

from aftershock.launch.analysis.looks import LOOKS
from aftershock.launch.analysis.picture import draw_cycle, draw_scenario
from aftershock.maps.load import load_blueprint
from aftershock.protocol.errors import InputError

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHTS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_WHITE_XYZ = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]


def pixels(png, look):
    return int((np.abs(imread(png)[..., :3] - to_rgb(LOOKS[look].colour)).max(axis=2) < 0.002).sum())


def test_a_cycle_is_drawn_as_it_stood(staged, tmp_path):
    draw_cycle(staged[0], 0, tmp_path / "start.png", width_px=600)
    draw_cycle(staged[0], 1, tmp_path / "later.png", width_px=600)

    assert imread(tmp_path / "later.png").shape[1] == 600
    assert pixels(tmp_path / "start.png", "heating") == 0
    assert pixels(tmp_path / "later.png", "heating") > 500
    with pytest.raises(InputError, match="choose from 0 to 12"):
        draw_cycle(staged[0], 13, tmp_path / "never.png")


def test_a_bare_scenario_is_drawn_with_its_fires_and_places(tmp_path):
    draw_scenario(load_blueprint("tiny").draw(1), tmp_path / "tiny.png")
    assert all(pixels(tmp_path / "tiny.png", look) > 400 for look in ("road", "intact", "burning", "refuge"))


@pytest.mark.parametrize("sight", SIGHTS)
def test_looks_of_one_shape_stay_apart_for_the_colour_blind(sight):
    def lab(look):
        linear = np.clip(SIGHTS[sight] @ np.power(to_rgb(look.colour), 2.2), 0, 1)
        x, y, z = np.cbrt(TO_WHITE_XYZ @ linear)
        return np.array([116 * y, 500 * (x - y), 200 * (y - z)])

    alike = [(a, b) for a, b in combinations(LOOKS.values(), 2) if (a.shape, a.letter) == (b.shape, b.letter)]
    assert [(a.label, b.label) for a, b in alike if np.linalg.norm(lab(a) - lab(b)) < 12] == []
