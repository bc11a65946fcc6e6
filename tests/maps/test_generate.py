import numpy as np
import pytest
import shapely
from hypothesis import example, given
from hypothesis import strategies as st

from aftershock.maps.areas import reachable
from aftershock.maps.generate.city import BUNDLED_CITIES, generate_city
from aftershock.maps.generate.network import STYLES
from aftershock.maps.gml_writer import map_gml
from aftershock.maps.load import BUNDLED, CITIES
from aftershock.protocol.city import AreaKind
from aftershock.protocol.errors import InputError


@given(st.integers(2, 9), st.integers(2, 9), st.integers(0, 2**64), st.sampled_from(sorted(STYLES)))
@example(3, 40, 1, "old-town")
@example(10, 2, 8, "old-town")
@example(7, 8, 49, "old-town")
def test_a_generated_city_is_sound(columns, rows, seed, style):
    areas = generate_city(columns, rows, seed, style)
    area_of = {area.id: area for area in areas}
    shapes = np.array([shapely.Polygon(np.reshape(area.outline_mm, (-1, 2))) for area in areas])
    first, second = shapely.STRtree(shapes).query(shapes, "intersects")

    assert shapely.is_valid(shapes).all()
    assert shapely.touches(shapes[first], shapes[second])[first != second].all()
    assert shapely.contains_xy(shapes, [(area.x_mm, area.y_mm) for area in areas]).all()
    assert reachable(areas).all()
    for area in areas:
        beyond = [area_of[n] for n in area.neighbours if n is not None]
        assert all(area.id in other.neighbours for other in beyond)
        if area.kind is AreaKind.BUILDING:
            assert [other.kind for other in beyond] == [AreaKind.ROAD]


def test_another_seed_gives_another_city():
    assert generate_city(3, 3, seed=1) != generate_city(3, 3, seed=2)


@pytest.mark.parametrize("name", BUNDLED)
def test_the_generator_reproduces_a_bundled_map(name):
    bundled = (CITIES / name / "map.gml").read_text()

    assert map_gml(generate_city(*BUNDLED_CITIES[name])).splitlines() == bundled.splitlines()


@pytest.mark.parametrize(("arguments", "message"), [((1, 5, 1), "2 to 200"), ((3, 3, 1, "gird"), "'grid'")])
def test_an_impossible_request_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        generate_city(*arguments)
