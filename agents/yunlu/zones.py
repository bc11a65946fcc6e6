"""Fires that burn together, where they will spread, and when they will join."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from ...protocol.arrays import Bools, Floats, Ints
from ..methods.spread import arrival_times, meeting_times
from .fuel import Fuel

HORIZON_CYCLES = 30.0
JOINED_CYCLES = 6.0
"""Zones that meet sooner than this are valued as one."""


class Zones(NamedTuple):
    """For each fire, the figures of its zone."""

    burning_m2: Floats
    endangered_m2: Floats
    """Floor area that will catch fire within the horizon."""
    value: Floats
    """Eva_f"""
    centre_mm: Floats
    joins_in: Floats
    """Cycles until it meets another zone, up to the horizon."""


def zone_value(endangered_m2: Floats, neighbours: Floats, fieryness: Floats) -> Floats:
    """Eva_f. Only a fieryness from 1 to 3 means fire."""
    return endangered_m2 * neighbours * np.where(fieryness <= 3, fieryness, 0)


def find_zones(
    fuel: Fuel, places_mm: Floats, fires: Ints, fieryness: Ints, unburnt: Bools, horizon: float
) -> tuple[Zones, Floats]:
    """Also when fire will reach each building. A zone's fires are those that could light each other."""
    from_fires = fuel.delays[fires]
    count, zone_of = connected_components(from_fires[:, fires], directed=False)
    into = fuel.delays.indices
    delays = csr_array(
        (np.where(unburnt[into], fuel.delays.data, np.inf), into, fuel.delays.indptr), fuel.delays.shape
    )
    arrivals = np.array([arrival_times(delays, fires[zone_of == zone], horizon) for zone in range(count)])
    meetings = meeting_times(arrivals)
    _, joined = connected_components(csr_array(meetings <= JOINED_CYCLES), directed=False)
    np.putmask(meetings, joined[:, None] == joined, np.inf)
    figures = []
    for group in range(joined.max() + 1):
        parts, members = joined == group, joined[zone_of] == group
        beside = from_fires.indices[np.repeat(members, np.diff(from_fires.indptr))]
        figures.append((
            fuel.floor_m2[fires[members]].sum(),
            fuel.floor_m2[np.isfinite(arrivals[parts]).any(axis=0) & unburnt].sum(),
            len(set(beside[unburnt[beside]].tolist())),
            fieryness[members].mean(),
            meetings[parts].min(initial=HORIZON_CYCLES),
            *places_mm[fires[members]].mean(axis=0),
        ))  # fmt: skip
    by_fire = np.array(figures)[joined[zone_of]]
    burning_m2, endangered_m2, neighbours, mean_fieryness, joins_in = by_fire.T[:5]
    value = zone_value(endangered_m2, neighbours, mean_fieryness)
    zones = Zones(burning_m2, endangered_m2, value, by_fire[:, 5:], joins_in)
    return zones, arrivals.min(axis=0)
