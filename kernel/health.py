"""Being buried and hurt, and how injuries grow or heal."""

import numpy as np

from ..maps.seeds import stream
from ..protocol.arrays import Bools, Floats, Ints
from ..protocol.city import SERVICE_OF, AreaKind, Role
from ..protocol.entities import BURNING, BURNT_OUT
from ..protocol.injury import treated, worsened
from ..protocol.limits import INT32_MAX
from ..protocol.rules import Injury
from .beds import Wards
from .step import Step
from .tables import table
from .world import NOBODY, World

COLLAPSE, BURY, FIRE = range(3)
CLASS_TOPS = (0, 25, 50)
"""The greatest brokenness of the classes none, partial and half."""
IS_BURNING = np.isin(np.arange(BURNT_OUT + 1), BURNING)


class Health:
    def __init__(self, world: World) -> None:
        self._world = world
        rules = world.rules.injury
        self._kinds = (rules.collapse, rules.bury, rules.fire)
        self._chances = [np.cumsum(table(kind.chance), axis=-1) for kind in self._kinds]
        self._amounts = [self._amounts_by_person(kind) for kind in self._kinds]
        self._is_civilian = world.has_role(Role.CIVILIAN)
        self._is_refuge = world.layout.is_kind(AreaKind.REFUGE)
        self._known_brokenness = world.buildings.brokenness.copy()
        self.pools = np.zeros((len(self._kinds), len(world.ids)))
        self.wards = Wards(world)

    def _amounts_by_person(self, kind: Injury) -> Floats:
        """For each person, the damage of each severity, then 0 for being unhurt."""
        damage = np.append(table(kind.damage), 0.0)
        by_role = {
            role: np.trunc(damage * getattr(kind.platoon_multiplier, service))
            for role, service in SERVICE_OF.items()
        }
        return np.array([by_role.get(role, damage) for role in self._world.roles]).reshape(-1, len(damage))

    def advance(self, step: Step) -> None:
        rules, before = self._world.rules, step.people
        on_foot = before.carrier == NOBODY
        sheltered = on_foot & self._is_refuge[before.area]
        in_bed = waiting = np.zeros_like(sheltered)
        if rules.care.beds:
            in_bed, waiting = self.wards.admit(step)

        if (step.buildings.brokenness > self._known_brokenness).any():
            self._quake(step, on_foot, sheltered)
        if (
            rules.injury.burns
            and (burning := on_foot & IS_BURNING[step.buildings.fieryness[before.area]]).any()
        ):
            self._hurt(step, FIRE, burning)
        if rules.injury.explosions and step.buildings.exploding.any():
            self._blast(step, on_foot & ~sheltered)

        alive = before.hp > 0
        cured = alive & sheltered & ~(self._is_civilian & rules.care.beds)
        self.pools[:, cured] = 0.0
        self._progress(
            step, worsening=alive & (~sheltered | waiting), healing=alive & sheltered & in_bed, cured=cured
        )
        self.wards.discharge()

    def _draws(self, step: Step, purpose: str) -> np.random.Generator:
        """Each draw is for everyone and tied to its cycle, so no team's play shifts anyone's luck."""
        return stream(self._world.scenario.seed, f"health/{purpose}/{step.cycle}")

    def _classes(self, step: Step, brokenness: Ints) -> tuple[Ints, Ints]:
        """The material and the class of brokenness of each person's area."""
        areas = step.people.area
        return self._world.layout.material[areas], np.searchsorted(CLASS_TOPS, brokenness[areas])

    def _quake(self, step: Step, on_foot: Bools, sheltered: Bools) -> None:
        rules, brokenness = self._world.rules.injury, step.buildings.brokenness
        hit = on_foot & (brokenness > self._known_brokenness)[step.people.area]
        now, then = self._classes(step, brokenness), self._classes(step, self._known_brokenness)
        depth = (table(rules.buriedness)[now] - table(rules.buriedness)[then]).astype(np.int64)
        unlucky = self._draws(step, "burial").random(len(hit)) < table(rules.burial_chance)[now]
        buried = hit & ~sheltered & unlucky & (depth > 0)
        self._bury(buried, depth)
        self._hurt(step, BURY, buried)
        self._hurt(step, COLLAPSE, hit)
        self._known_brokenness = brokenness

    def _blast(self, step: Step, exposed: Bools) -> None:
        world = self._world
        stations_mm = world.layout.shapes.centroids_mm[step.buildings.exploding]
        distances_mm = np.linalg.norm(step.people.place_mm[:, None] - stations_mm, axis=2).min(axis=1)
        hit = exposed & (distances_mm <= world.rules.fire.explosion_range_mm)
        draws = self._draws(step, "blast")
        self._bury(hit, draws.integers(0, 30, len(hit)))
        self.pools[COLLAPSE] += hit * draws.integers(15, 65, len(hit))

    def _bury(self, who: Bools, depth: Ints) -> None:
        people = self._world.people
        # Someone who was lifted into an ambulance in this very cycle could never be dug out.
        people.buriedness += depth * (who & (people.carrier == NOBODY))

    def _hurt(self, step: Step, kind: int, who: Bools) -> None:
        chances = self._chances[kind][self._classes(step, step.buildings.brokenness)]
        severity = (self._draws(step, f"roll/{kind}").random(len(who))[:, None] >= chances).sum(axis=1)
        self.pools[kind] += who * self._amounts[kind][np.arange(len(who)), severity]

    def _progress(self, step: Step, worsening: Bools, healing: Bools, cured: Bools) -> None:
        people = self._world.people
        draws = self._draws(step, "noise").standard_normal(self.pools.shape)
        for pool, kind, draw in zip(self.pools, self._kinds, draws, strict=True):
            noise, open_wound = kind.noise_mean + kind.noise_sd * draw, pool > 0
            np.copyto(pool, worsened(pool, kind, noise), where=open_wound & worsening)
            np.copyto(pool, treated(pool, kind, noise), where=open_wound & healing)
        damage = np.clip(np.floor(self.pools.sum(axis=0) + 0.5), 0, INT32_MAX).astype(np.int64)
        np.copyto(people.damage, damage, where=worsening | healing | cured)
        np.copyto(people.hp, np.maximum(0, people.hp - damage), where=worsening)
