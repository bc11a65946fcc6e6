"""From a percept to an observation and its mask, and from an action to a decision.

An observation depends on the briefing, the seat and one percept, and on nothing before it.
"""

import math
import operator
from contextlib import suppress
from typing import Any, NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

from ...protocol.actions import Action, Clear, ClearArea, Extinguish, Load, Rescue, Rest, Unload
from ...protocol.arrays import Floats, lean
from ...protocol.city import SERVICE_OF, AreaKind, Role, Seat
from ...protocol.entities import BURNING, BURNT_OUT, Person, Road
from ...protocol.errors import InputError
from ...protocol.geometry import nearest_on
from ...protocol.messages import Briefing, Decision, Percept, Speak
from ..navigation.contact import NO_BLOCKADE, NO_SIDES, blockade_at, sides_of
from . import spaces as s
from .lineup import Lineup
from .radio import Radio
from .streets import Streets, Ways

_KIND_FLAGS = {role: tuple(role is kind for kind in s.KINDS) for role in s.KINDS}


class Observation(TypedDict):
    observation: s.Vector
    action_mask: tuple[NDArray[np.int8], ...]
    """One for each part of the action."""


class Signpost(NamedTuple):
    """What is the same for everyone who stands in one area."""

    goals: dict[int, int]
    """By action."""
    ways: bytes
    places: bytes


@lean
def _nearest_side(x: float, y: float, sides: Floats) -> tuple[float, float, float, int]:
    """The distance to the nearest debris, the offset to it, and its blockade."""
    nearest = (np.inf, 0.0, 0.0, NO_BLOCKADE)
    for k in range(len(sides)):
        at_x, at_y, _ = nearest_on(x, y, sides, k)
        distance = math.sqrt((at_x - x) ** 2 + (at_y - y) ** 2)
        if distance < nearest[0]:
            nearest = (distance, at_x - x, at_y - y, int(sides[k, 4]))
    return nearest


@lean
def _scale(vector: s.Vector, units: s.Vector) -> None:
    for k in range(len(vector)):
        vector[k] = min(max(vector[k] / units[k], -1), 1)


class Senses:
    """What the learned seats of one match share. `streets` may come from any match on the same map."""

    def __init__(self, briefing: Briefing, lineup: Lineup, streets: Streets) -> None:
        self.rules, self.areas, self.streets = briefing.rules, briefing.city.areas, streets
        self.fields, self.radio = s.Fields(lineup), Radio(briefing, lineup)
        self._table_bytes = [self.fields.units[span].nbytes for span in self.fields.slices.values()]
        self.refuges, self.hydrants = (
            tuple(index for index, area in enumerate(self.areas) if area.kind is kind)
            for kind in (AreaKind.REFUGE, AreaKind.HYDRANT)
        )
        self.refuge_ids = {streets.ids[area] for area in self.refuges}
        self.signposts: dict[int, Signpost] = {}
        self._heaps: dict[int, tuple[Road, int, Floats]] = {}
        # Compiled now, so that no agent does it in its first turn.
        _nearest_side(0.0, 0.0, sides_of(()))
        blockade_at(0.0, 0.0, NO_SIDES)
        self.vector(*[b""] * len(self._table_bytes))

    def vector(self, *tables: bytes) -> s.Vector:
        """From the rows that each table has, in the order of `Fields`."""
        padded = [rows.ljust(size, b"\0") for rows, size in zip(tables, self._table_bytes, strict=True)]
        vector = np.frombuffer(bytearray().join(padded), np.float32)
        _scale(vector, self.fields.units)
        return vector

    def heap(self, road: Road) -> tuple[Road, int, Floats]:
        """A road, its blockades' cost and their sides, worked out again only when it looks different."""
        known = self._heaps.get(road.id)
        if known is None or known[0].blockades != road.blockades:
            cost_m2 = sum(blockade.cost_m2 for blockade in road.blockades)
            known = self._heaps[road.id] = road, cost_m2, sides_of(road.blockades)
        return known

    def put_up_signpost(self, area: int) -> Signpost:
        streets, ways = self.streets, self.streets.ways(area)
        x_mm, y_mm = streets.centroids_mm[area]
        goals, way_rows, place_rows = {}, b"", b""
        for action, goal in enumerate(ways.strides, s.GO):
            to_x_mm, to_y_mm = streets.centroids_mm[area if goal is None else goal]
            way_rows += s.way_row(goal is not None, to_x_mm - x_mm, to_y_mm - y_mm)
            goals[action] = goal
        for action, sites in ((s.GO_REFUGE, self.refuges), (s.GO_HYDRANT, self.hydrants)):
            homing = streets.homing(sites)
            in_reach = homing.site.item(area) >= 0
            goals[action] = goal = homing.site.item(area) if in_reach else area
            to_x_mm, to_y_mm = streets.centroids_mm[goal]
            offset = (to_x_mm - x_mm) / streets.span_mm, (to_y_mm - y_mm) / streets.span_mm
            place_rows += s.place_row(in_reach, *offset, homing.lengths_mm.item(area) if in_reach else 0)
        elsewhere = {action: goal for action, goal in goals.items() if goal is not None and goal != area}
        self.signposts[area] = Signpost(elsewhere, way_rows, place_rows)
        return self.signposts[area]


class Pilot:
    """One learned seat. Each cycle, call `observe` and then `decide`."""

    def __init__(self, senses: Senses, seat: Seat) -> None:
        self.seat, self._senses = seat, senses
        self._digs = SERVICE_OF[seat.role] is senses.rules.care.diggers
        self._outlets = senses.radio.outlets(seat)
        self._subscriptions = senses.radio.subscriptions(seat)
        self._talk_masks = {False: self._talk_mask([]), True: self._talk_mask(self._outlets)}
        self._targets: dict[int, int] = {}
        """For each action that is allowed now, the index of its goal or the id of its target."""
        self._can_talk = False
        self._area = self._water = 0
        self._place_mm = (0.0, 0.0)
        self.overruled = False
        """Whether the mask forbade a part of the latest action, which became rest or silence."""

    def observe(self, percept: Percept) -> Observation:
        senses, seat, me = self._senses, self.seat, percept.me
        streets, rules = senses.streets, senses.rules
        area_id = me.position if me else seat.area
        self._area = area = streets.index_of[area_id]
        where = me or seat
        self._place_mm = x_mm, y_mm = float(where.x_mm or 0), float(where.y_mm or 0)
        self._water = (me and me.water) or 0
        signpost, ways = senses.signposts.get(area) or senses.put_up_signpost(area), streets.ways(area)
        self._targets = targets = signpost.goals.copy()

        barriers, debris, stuck = self._see_roads(percept, area_id, ways)
        people, carrying = self._see_people(percept, area_id)
        buildings, fieryness = self._see_buildings(percept)
        heard, cries = senses.radio.hear(seat, percept.heard)
        kind, (middle_x_mm, middle_y_mm) = senses.areas[area].kind, streets.middle_mm
        own = s.me_row(
            *senses.radio.badges[seat.id], (percept.cycle - 1) / rules.cycles,
            2 * (x_mm - middle_x_mm) / streets.span_mm, 2 * (y_mm - middle_y_mm) / streets.span_mm,
            *((me.hp, me.damage, me.buriedness, self._moved_mm(me)) if me else (0, 0, 0, 0)),
            self._water / (rules.water.tank or 1), carrying, streets.is_building[area],
            kind is AreaKind.REFUGE, kind is AreaKind.HYDRANT, fieryness in BURNING, stuck,
            bool(percept.refusals), cries, sum([beds.capacity - beds.occupied for beds in percept.beds]),
        )  # fmt: skip
        vector = senses.vector(
            own, signpost.ways, signpost.places, barriers, debris, people, buildings, heard
        )

        alive = me.hp > 0 if me else fieryness != BURNT_OUT
        self._can_talk = alive and percept.cycle >= rules.first_active_cycle
        if not (self._can_talk and me) or me.buriedness:
            targets.clear()
        elif stuck:
            self._targets = {action: target for action, target in targets.items() if action >= s.RESCUE}
        return {"observation": vector, "action_mask": self._mask()}

    def decide(self, action: Any) -> Decision:
        """`action` holds a place in `ACTIONS`, then 0 for silence or 1 + an outlet, then the bytes."""
        choice, outlet, *data = self._checked(action)
        acts, talks = choice in self._targets, self._can_talk and outlet - 1 in self._outlets
        self.overruled = (choice != s.REST and not acts) or (outlet > 0 and not talks)
        return Decision(
            self._command(choice) if acts else Rest(),
            (Speak(self._senses.radio.channels[outlet - 1], bytes(data)),) if talks else (),
            # In every cycle, so that a missed turn does not leave the seat deaf.
            self._subscriptions if self._can_talk else None,
        )

    def _checked(self, action: Any) -> list[int]:
        choices = self._senses.fields.choices
        with suppress(TypeError):
            parts = list(map(operator.index, action))
            if len(parts) == len(choices) and min(parts) >= 0 and all(map(operator.lt, parts, choices)):
                return parts
        raise InputError(
            f"{self.seat.role} {self.seat.id}: {action!r} is no action; give {len(choices)} whole numbers, "
            f"from 0 to below {choices}: the act, the outlet and each byte"
        )

    def _command(self, choice: int) -> Action:
        rules, target = self._senses.rules, self._targets[choice]
        if choice < s.RESCUE:
            return self._senses.streets.move(self._area, target)
        if choice < s.LOAD:
            return Rescue(target)
        if choice < s.UNLOAD:
            return Load(target)
        if choice == s.UNLOAD:
            return Unload()
        if choice < s.CLEAR:
            return Extinguish(target, min(self._water, rules.water.hose_limit))
        if choice == s.CLEAR:
            return Clear(target)
        (x_mm, y_mm), angle = self._place_mm, (choice - s.CUT) * math.tau / len(s.COMPASS)
        reach_mm = rules.clear.distance_mm
        return ClearArea(round(x_mm + reach_mm * math.cos(angle)), round(y_mm + reach_mm * math.sin(angle)))

    def _mask(self) -> tuple[NDArray[np.int8], ...]:
        allowed = bytearray(len(s.ACTIONS))
        for action in (s.REST, *self._targets):
            allowed[action] = 1
        return np.frombuffer(allowed, np.int8), *self._talk_masks[self._can_talk]

    def _talk_mask(self, outlets: list[int]) -> list[NDArray[np.int8]]:
        """Read-only, because every cycle hands out the same arrays."""
        _, options, *values = self._senses.fields.choices
        allowed = bytes([1, *(outlet in outlets for outlet in range(options - 1))])
        return [np.frombuffer(part, np.int8) for part in (allowed, *(b"\1" * n for n in values))]

    def _can_reach(self, area: int) -> bool:
        district = self._senses.streets.district
        return district[area] == district[self._area]

    def _moved_mm(self, me: Person) -> float:
        return math.dist(me.trail_mm[:2], self._place_mm) if me.trail_mm else 0.0

    def _see_roads(self, percept: Percept, area_id: int, ways: Ways) -> tuple[bytes, bytes, bool]:
        """The tables of barriers and of debris, and whether debris holds this seat fast."""
        (x_mm, y_mm), is_police = self._place_mm, self.seat.role is Role.POLICE_FORCE
        debris_m2, nearest, stuck = [0] * len(s.COMPASS), (math.inf, 0.0, 0.0, NO_BLOCKADE), False
        for road in percept.roads:
            is_near = is_police or road.id == area_id
            if not (road.blockades and (is_near or road.id in ways.crossing)):
                continue
            _, cost_m2, sides = self._senses.heap(road)
            for point in ways.crossing.get(road.id, ()):
                debris_m2[point] += cost_m2
            if is_near:
                nearest = min(nearest, _nearest_side(x_mm, y_mm, sides))
                stuck = stuck or (road.id == area_id and blockade_at(x_mm, y_mm, sides) != NO_BLOCKADE)
        distance_mm, dx_mm, dy_mm, blockade_id = nearest
        in_reach = distance_mm < self._senses.rules.clear.distance_mm
        if is_police and in_reach:
            self._targets.update(dict.fromkeys(range(s.CLEAR, len(s.ACTIONS)), blockade_id))
        debris = b"" if blockade_id == NO_BLOCKADE else s.debris_row(1, dx_mm, dy_mm, in_reach)
        return s.barriers_row(*debris_m2), debris, stuck

    def _see_people(self, percept: Percept, area_id: int) -> tuple[bytes, bool]:
        """Those who may need help come first, then the nearest. Also whether a passenger is aboard."""
        senses, targets, (x_mm, y_mm) = self._senses, self._targets, self._place_mm
        seen, carrying = [], False
        for person in percept.people:
            if person.x_mm is None or person.y_mm is None:
                carrying = carrying or person.position == self.seat.id
                continue
            exposed = person.role is Role.CIVILIAN and person.position not in senses.refuge_ids
            dx_mm, dy_mm = person.x_mm - x_mm, person.y_mm - y_mm
            can_wait = not (person.hp and (exposed or person.buriedness))
            seen.append((can_wait, dx_mm * dx_mm + dy_mm * dy_mm, person.id, dx_mm, dy_mm, person))
        seen.sort()
        if carrying:
            targets[s.UNLOAD] = self.seat.id
        has_room = self.seat.role is Role.AMBULANCE_TEAM and not carrying
        rows = b""
        for k, (_, _, person_id, dx_mm, dy_mm, person) in enumerate(seen[: s.PEOPLE]):
            here = person.position == area_id
            flags = _KIND_FLAGS[person.role]
            rows += s.person_row(1, dx_mm, dy_mm, here, person.hp, person.damage, person.buriedness, *flags)
            if not here:
                if self._can_reach(area := senses.streets.index_of[person.position]):
                    targets[s.GO_PERSON + k] = area
            elif person.buriedness:
                if self._digs:
                    targets[s.RESCUE + k] = person_id
            elif has_room and person.role is Role.CIVILIAN:
                targets[s.LOAD + k] = person_id
        return rows, carrying

    def _see_buildings(self, percept: Percept) -> tuple[bytes, int]:
        """Those on fire come first, then the nearest. Also the fieryness of the one that this seat is in."""
        senses, targets, (x_mm, y_mm) = self._senses, self._targets, self._place_mm
        index_of, centroids_mm = senses.streets.index_of, senses.streets.centroids_mm
        seen, fieryness = [], 0
        for building in percept.buildings:
            area = index_of[building.id]
            if area == self._area:
                fieryness = building.fieryness
            at_x_mm, at_y_mm = centroids_mm[area]
            dx_mm, dy_mm = at_x_mm - x_mm, at_y_mm - y_mm
            calm = building.fieryness not in BURNING
            seen.append((calm, dx_mm * dx_mm + dy_mm * dy_mm, area, dx_mm, dy_mm, building))
        seen.sort()
        hose_mm2 = senses.rules.water.hose_range_mm**2
        rows = b""
        for k, (calm, distance_mm2, area, dx_mm, dy_mm, building) in enumerate(seen[: s.BUILDINGS]):
            rows += s.building_row(
                1, dx_mm, dy_mm, area == self._area, not calm, building.brokenness, building.fieryness,
                building.temperature_c or 0, senses.areas[area].ground_area_m2,
            )  # fmt: skip
            if area != self._area and self._can_reach(area):
                targets[s.GO_BUILDING + k] = area
            if self._water and not calm and distance_mm2 <= hose_mm2:
                targets[s.EXTINGUISH + k] = building.id
        return rows, fieryness
