"""A city as a PNG, in the viewer's colours. Drawing needs the `plot` extra."""

from collections import defaultdict
from collections.abc import Container, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...kernel.opening import open_recording
from ...kernel.records import Changes
from ...maps.scenario import Scenario
from ...protocol.city import ROAD_KINDS
from ...protocol.entities import BURNING, FULL_HP, Building, Person
from ...protocol.errors import InputError
from .looks import BACKGROUND, INK, LOOKS, Look, person_look
from .output import replacing
from .state import State

_PNG = b"\x89PNG"
_MARK, _MOST_LABELS = Look("Problems", "problem", "#ff3df0", "ring"), 50
_WIDTH_IN, _MAP_SHARE = 12, 0.84
# Matplotlib's marker, and its size in points.
_MARKERS = {
    "area": ("s", 9), "circle": ("o", 4.5), "x": ("X", 6), "ring": ("o", 8), "diamond": ("D", 4),
    "cross": ("P", 8.5), "triangle": ("^", 8.5), "square": ("s", 6.5), "badge": ("s", 12),
}  # fmt: skip


def draw_cycle(path: Path | str, cycle: int, out: Path | str, width_px: int = 1800) -> None:
    """Draw a recorded match as it stood after a cycle. Cycle 0 is the start."""
    if cycle < 0:
        raise InputError(f"there is no cycle {cycle}; they count from 0, the start")
    with open_recording(path) as recording:
        header, moment = recording.header, "at the start"
        state = State(header.scenario, header.start)
        for played in islice(recording.cycles(), cycle):
            state.apply(played.changes)
            moment = f"after cycle {played.number}, score {played.score:.2f}"
    if recording.cycles_read < cycle:
        raise InputError(f"{path}: there is no cycle {cycle}; choose from 0 to {recording.cycles_read}")
    title = ", ".join(filter(None, (header.scenario.name, header.team, moment)))
    _save(_figure(header.scenario, state, title, width_px), Path(out))


def draw_scenario(
    scenario: Scenario, out: Path | str, width_px: int = 1800, marked: Container[int] = ()
) -> None:
    """Draw a scenario before the quake: city, people and first fires, with a ring round each marked area."""
    areas = {area.id: area for area in scenario.city.areas}
    people = tuple(
        Person(p.id, p.role, p.area, areas[p.area].x_mm, areas[p.area].y_mm, FULL_HP, 0, 0)
        for p in scenario.people
    )
    fires = tuple(Building(building, 0, BURNING[1], None) for building in scenario.fires)
    figure = _figure(scenario, State(scenario, Changes(people, fires)), scenario.name, width_px)
    if rings := {area.id: (area.x_mm, area.y_mm) for area in areas.values() if area.id in marked}:
        for id_, point in islice(rings.items(), _MOST_LABELS):
            figure.axes[0].annotate(id_, point, (9, 7), textcoords="offset points", color=_MARK.colour)
        figure.axes[0].plot(
            *np.transpose([*rings.values()]), **_marker(_MARK) | {"markersize": 18, "mew": 1.5}
        )
    _save(figure, Path(out))


def draw_pixels(scenario: Scenario, state: State, title: str, width_px: int) -> NDArray[np.uint8]:
    """The picture as rows of red, green and blue."""
    figure = _figure(scenario, state, title, width_px)
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[:, :, :3].copy()


def _save(figure: Any, out: Path) -> None:
    with replacing(out, _PNG) as file:
        figure.savefig(file, format="png", dpi="figure", facecolor=BACKGROUND)


def _figure(scenario: Scenario, state: State, title: str, width_px: int) -> Any:
    try:
        from matplotlib.collections import LineCollection, PolyCollection
        from matplotlib.figure import Figure
        from matplotlib.lines import Line2D
    except ImportError as error:
        raise InputError("drawing needs matplotlib; install it, or Aftershock's `plot` extra") from error

    outlines, places = _outlines(scenario, state), _places(scenario, state)
    width_mm, height_mm = np.ptp(np.vstack([o for group in outlines.values() for o in group]), axis=0)
    height_in = np.clip(_WIDTH_IN * _MAP_SHARE * height_mm / max(width_mm, 1) + 0.5, 6.5, 14)
    figure = Figure((_WIDTH_IN, height_in), dpi=width_px / _WIDTH_IN, facecolor=BACKGROUND)
    axes = figure.add_axes((0, 0, _MAP_SHARE, 1 - 0.5 / height_in))
    axes.set_axis_off()
    axes.set_aspect("equal", "datalim")
    axes.margins(0.02)
    for name, group in outlines.items():
        look = LOOKS[name]
        edge = BACKGROUND if look.group == "Buildings" else look.colour
        axes.add_collection(PolyCollection(group, facecolors=look.colour, edgecolors=edge, linewidths=0.3))
    for p in state.people.values():
        if p.trail_mm and p.x_mm is not None:
            trail = np.array((*p.trail_mm, p.x_mm, p.y_mm)).reshape(-1, 2)
            colour = LOOKS[person_look(p)].colour
            axes.add_collection(LineCollection([trail], colors=colour, linewidths=0.8, alpha=0.6))
    for name, points in places.items():
        axes.plot(*np.transpose(points), **_marker(LOOKS[name]))
        if letter := LOOKS[name].letter:
            for x_mm, y_mm in points:
                axes.text(x_mm, y_mm, letter, size=8, weight="bold", ha="center", va="center_baseline")

    shown = [look for name, look in LOOKS.items() if name in outlines or name in places]
    figure.legend(
        [Line2D([], [], **_marker(look)) for look in shown],
        [f"{look.label} ({look.letter})" if look.letter else look.label for look in shown],
        loc="center left", bbox_to_anchor=(_MAP_SHARE, 0.5), frameon=False, labelcolor=INK, fontsize=8.5,
        labelspacing=0.9,
    )  # fmt: skip
    figure.text(0.015, 1 - 0.35 / height_in, title, color=INK, size=14, parse_math=False, usetex=False)
    return figure


def _outlines(scenario: Scenario, state: State) -> Mapping[str, list[Any]]:
    """By look, from the bottom up."""
    outlines: defaultdict[str, list[Any]] = defaultdict(list)
    for area in sorted(scenario.city.areas, key=lambda area: area.kind not in ROAD_KINDS):
        name = "road" if area.kind in ROAD_KINDS else state.looks.get(area.id, "intact")
        outlines[name].append(np.reshape(area.outline_mm, (-1, 2)))
    for blockade in state.blockades.values():
        outlines["blockade"].append(np.reshape(blockade.outline_mm, (-1, 2)))
    return outlines


def _places(scenario: Scenario, state: State) -> Mapping[str, list[tuple[int, int]]]:
    """Where the markers stand, by look, from the bottom up."""
    places: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    for person in sorted(state.people.values(), key=lambda p: LOOKS[person_look(p)].group == "Platoons"):
        if person.x_mm is not None and person.y_mm is not None:
            places[person_look(person)].append((person.x_mm, person.y_mm))
            if person.buriedness and person.hp:
                places["buried"].append((person.x_mm, person.y_mm))
    for area in scenario.city.areas:
        if area.kind in LOOKS and LOOKS[area.kind].shape != "area":
            places[area.kind.value].append((area.x_mm, area.y_mm))
    return places


def _marker(look: Look) -> dict[str, Any]:
    marker, size = _MARKERS[look.shape]
    face, edge = ("none", look.colour) if look.shape == "ring" else (look.colour, BACKGROUND)
    return {"linestyle": "", "marker": marker, "markersize": size, "mfc": face, "mec": edge, "mew": 0.6}
