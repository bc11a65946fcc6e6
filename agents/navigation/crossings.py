"""Planning by sector and then by road, at the crossing costs that centres and leaders publish."""

import math
from collections.abc import Collection
from typing import ClassVar, NamedTuple

import numpy as np
from msgspec.structs import astuple

from ...protocol.arrays import Floats, Ints
from ...protocol.city import PLATOONS
from ...protocol.errors import InputError, suggest
from ..atlas import Atlas
from ..learned import Learned, read_learned
from ..methods.sector_costs import (
    DEAREST,
    DESIGNS,
    HEADINGS,
    Design,
    Ways,
    corridor,
    crossing_costs,
    heading_of,
)
from ..methods.sector_traffic import FITNESS_POWERS
from ..mind import Mind
from ..news import Crossing
from ..yunlu.sectors import divide
from .exposure import link_ends
from .graph import Graph, Prices
from .risk import RiskAware
from .roadmap import area_graph
from .router import Router

METHOD, UNIFORM = "sector-costs", "uniform"
SECTORS = 9
PERIOD_CYCLES = 4
"""Between one publisher's counts. A report of a journey is counted for as long."""
RETELL_CYCLES, LAPSE_CYCLES = 20, 50


class Networks(Learned, frozen=True, kw_only=True):
    genes: dict[str, list[list[float]]]
    """By `NETWORK/FITNESS`, a row for each sector."""


def street_plan(atlas: Atlas) -> tuple[Ways, Ints]:
    """The areas as a graph, and each one's sector."""
    graph, places_mm = area_graph(atlas), atlas.layout.shapes.centroids_mm
    sector_of = divide(graph, places_mm, SECTORS).of_area
    return Ways.of(graph, places_mm), np.unique(sector_of, return_inverse=True)[1]


class Sectoring(NamedTuple):
    sectors: Ways
    of_area: Ints
    of_link: Ints
    design: Design
    genes: Floats
    roads: type[Router]
    """The router within the sectors, prepared."""


class BySector(Router):
    """Where no costs are heard, it plans by road alone."""

    network = "plain"
    """Or weighted, cross-weighted, multi-mind; or uniform, for equal costs everywhere."""
    fitness = "quadratic"
    """Or linear."""
    file = ""
    """Networks of your own training."""
    roads = "a-star"
    """Or rags."""
    stray_factor = 1.5
    """Roads outside the chosen sectors count this much longer. They stay open: debris may shut the rest."""

    prepared: ClassVar[Sectoring]

    @classmethod
    def prepare(cls, atlas: Atlas) -> Sectoring:
        routers = {"a-star": Router, "rags": RiskAware}
        if cls.roads not in routers:
            raise InputError(f"routing.roads cannot be '{cls.roads}'; {suggest(cls.roads, routers)}")
        if not 1 <= cls.stray_factor <= 1000:
            raise InputError(f"routing.stray_factor is {cls.stray_factor}; give a number from 1 to 1000")
        ways, of_area = street_plan(atlas)
        sectors, (design, genes) = ways.between(of_area), cls._networks()
        genes = genes[: len(sectors.places)]
        corridor(
            sectors, crossing_costs(int(design), genes, np.zeros((len(genes), len(PLATOONS), HEADINGS))), 0, 0
        )
        heading_of(ways.places, 0, 0)
        router = routers[cls.roads]
        roads = type(router.__name__, (router,), {"prepared": router.prepare(atlas)})
        return Sectoring(
            sectors, of_area, of_area[atlas.graph.into[link_ends(atlas.graph)[0]]], design, genes, roads
        )

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.published: dict[int, Crossing] = {}
        """By sector, the latest."""
        self._roads = self.prepared.roads(mind)
        self._goal = -1
        self._chosen: list[int] = []

    def observe(self) -> None:
        beliefs = self.mind.beliefs
        for news in beliefs.hearsay:
            if isinstance(news, Crossing) and news.subject < len(self.prepared.genes):
                self.published[news.subject] = news
        # Publishers take turns, so that what one has said the next need not.
        its_turn = (beliefs.cycle + self.atlas.seat_index[self.seat.id]) % PERIOD_CYCLES == 0
        if its_turn and self.mind.part("strategy").followers:
            self._publish()

    def way(self, goals: Collection[int], prices: Prices, graph: Graph | None = None) -> Ints:
        beliefs, plan, graph = self.mind.beliefs, self.prepared, graph or self.atlas.graph
        gates, costs = self._roads.way(goals, prices, graph), self.costs()
        if costs is None or not len(gates):
            return gates
        goal, here = graph.into.item(gates[-1]), plan.of_area.item(beliefs.area)
        # Sectors are chosen once for a journey, or a platoon would turn round with every change of costs.
        if goal != self._goal or here not in self._chosen:
            self._goal, self._chosen = (
                goal,
                corridor(plan.sectors, costs, here, plan.of_area.item(goal)).tolist(),
            )
        factors = np.full(len(costs), self.stray_factor)
        factors[self._chosen] = 1
        if (factors[plan.of_area[graph.into[gates]]] == 1).all():
            return gates
        return self._roads.way(
            (goal,), prices, graph._replace(lengths_mm=graph.lengths_mm * factors[plan.of_link])
        )

    def costs(self) -> Floats | None:
        """By sector and heading, middling where unknown; None if all are."""
        cycle = self.mind.beliefs.cycle
        current = [news for news in self.published.values() if cycle - news.cycle <= LAPSE_CYCLES]
        steps = np.full((len(self.prepared.genes), HEADINGS), Crossing.STEPS / 2)
        for news in current:
            steps[news.subject] = astuple(news)[2:]
        return DEAREST ** (steps / Crossing.STEPS) if current else None

    def counts(self) -> Floats:
        """The platoons lately heard to be on their way, by sector, service and heading."""
        beliefs, plan, places_mm = self.mind.beliefs, self.prepared, self.atlas.layout.shapes.centroids_mm
        counts = np.zeros((len(plan.genes), len(PLATOONS), HEADINGS))
        for errand in beliefs.errands.values():
            role = self.atlas.seats[errand.subject].role
            if (
                role in PLATOONS
                and errand.area != errand.target
                and beliefs.cycle - errand.cycle <= PERIOD_CYCLES
            ):
                heading = heading_of(places_mm, errand.area, errand.target)
                counts[plan.of_area[errand.area], PLATOONS.index(role), heading] += 1
        return counts

    def _publish(self) -> None:
        beliefs, plan = self.mind.beliefs, self.prepared
        costs = crossing_costs(int(plan.design), plan.genes, self.counts())
        for sector, steps in enumerate(
            np.rint(Crossing.STEPS * np.log(costs) / math.log(DEAREST)).astype(int).tolist()
        ):
            news, last = Crossing(beliefs.cycle, sector, *steps), self.published.get(sector)
            if not last or news.adds_to(last) or news.cycle - last.cycle >= RETELL_CYCLES:
                self.published[sector] = news
                beliefs.witnessed.append(news)

    @classmethod
    def _networks(cls) -> tuple[Design, Floats]:
        if cls.network == UNIFORM:
            return Design.PLAIN, np.zeros((SECTORS, Design.PLAIN.genes(len(PLATOONS))))
        for option, known in (("network", (*DESIGNS, UNIFORM)), ("fitness", tuple(FITNESS_POWERS))):
            if (given := getattr(cls, option)) not in known:
                raise InputError(f"routing.{option} cannot be '{given}'; {suggest(given, known)}")
        design, name = DESIGNS[cls.network], f"{cls.network}/{cls.fitness}"
        rows = read_learned(METHOD, Networks, cls.file).genes.get(name, [])
        if [len(row) for row in rows] != [design.genes(len(PLATOONS))] * SECTORS or np.abs(rows).max() > 1e6:
            raise InputError(
                f"{cls.file}: it has no sound '{name}' networks; rebuild it with `aftershock train {METHOD}`"
            )
        return design, np.array(rows)
