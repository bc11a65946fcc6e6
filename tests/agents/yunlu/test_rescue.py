from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from aftershock.agents.atlas import Atlas
from aftershock.agents.navigation.debris import DebrisMap
from aftershock.agents.navigation.graph import Prices
from aftershock.agents.navigation.roadmap import area_graph
from aftershock.agents.news import Errand, Order, Posting, Victims
from aftershock.agents.registry import load_team
from aftershock.agents.yunlu.sectors import divide
from aftershock.agents.yunlu.triage import Case, eva_c, next_case, rescuable
from aftershock.agents.yunlu.viewpoints import ViewpointSearch
from aftershock.kernel.simulation import Simulation
from aftershock.maps.load import load_blueprint
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.errors import InputError
from aftershock.protocol.messages import Percept
from play import Game
from towns import street


def town(rules="league", name="town", **settings):
    return Simulation(load_blueprint(name, rules, settings).draw(1))


def agents_of(simulation, team):
    team = load_team(team)(simulation.briefing)
    return {seat.id: team.agent(seat, seat.id) for seat in simulation.seats}


def play(simulation, team, cycles):
    """Yield each cycle's agents. No command is refused."""
    agents = agents_of(simulation, team)
    for _ in range(cycles):
        simulation.step({who: agent.think(simulation.percepts[who]) for who, agent in agents.items()})
        assert not simulation.record.refusals
        yield agents


def lone(team, *people, **settings):
    return next(iter(agents_of(Game(*people, **settings).simulation, team).values()))


@pytest.fixture(scope="module")
def atlas():
    return Atlas(town().briefing)


def test_eva_c_has_the_papers_value():
    assert eva_c(12, 2, 0.02, 50) == pytest.approx(7369.589, abs=1e-3)
    assert eva_c(12, 0, 0.02, 50) == eva_c(12, 1, 0.02, 50)


def test_each_layer_drops_those_it_cannot_reach_in_time():
    hopeless, too_far, fine = Case(1, 9, 10, 0, 1), Case(2, 12, 10, 5, 1), Case(3, 20, 10, 5, 9)

    assert rescuable([hopeless, too_far, fine]) == [fine]


@pytest.mark.parametrize("seed", range(5))
def test_in_a_static_world_no_target_is_dropped_and_no_order_is_beaten(seed):
    random = np.random.default_rng(seed)
    deaths, works = random.integers(10, 90, 6), random.integers(5, 25, 6)
    left, current, saved = dict(enumerate(works.tolist())), None, 0
    for cycle in range(90):
        cases = [Case(n, deaths[n] - cycle, work, 0, deaths[n] - cycle) for n, work in left.items()]
        if case := next_case(rescuable(cases), current):
            assert current in (None, case.area)
            current, left[case.area] = case.area, left[case.area] - 1
            if not left[current]:
                del left[current]
                current, saved = None, saved + 1

    best = max((np.cumsum(works[list(o)]) <= deaths[list(o)]).sum() for o in permutations(range(6)))
    assert best / 2 <= saved <= best


def test_only_a_clearly_more_urgent_victim_takes_the_current_ones_place():
    held = Case(1, 100, 10, 0, 10)

    assert next_case([held, Case(2, 50, 10, 0, 9)], 1) == held
    assert next_case([held, Case(2, 200, 10, 0, 1)], 1) == held
    assert next_case([held, Case(2, 50, 10, 0, 1)], 1).area == 2


@pytest.mark.parametrize(("change", "house"), [("", 106), ("+digging.urgency=false", 102)])
def test_a_digger_passes_a_slight_case_for_a_grave_one(change, house):
    agent = lone(f"yunlu{change}", (Role.FIRE_BRIGADE, 1))
    index_of = agent.beliefs.atlas.layout.index_of
    news = [Victims(9, index_of[102], 1, 0, 20), Victims(9, index_of[106], 1, 0, 20, 1, 2)]

    agent.beliefs.update(Percept(10, None), news)

    assert (
        agent.mind.part("coordination").choose({"digging": agent.duties["digging"]}).area == index_of[house]
    )


@pytest.mark.parametrize(("beliefs", "buried", "to_go"), [("predictive", 0, 0.0), ("latest", 1, 1.0)])
def test_the_world_model_lets_teammates_travel_and_dig(beliefs, buried, to_go):
    held = lone(f"yunlu+beliefs={beliefs}", (Role.AMBULANCE_TEAM, 1), (Role.FIRE_BRIGADE, 1)).beliefs
    house = held.atlas.layout.index_of[102]
    errand, report = Errand(10, 1, 0, house, 1, 0), Victims(10, house, 1, 0, buriedness=8)

    held.update(Percept(22, None), [errand, report])

    assert held.victims_now()[house].buried == buried
    assert held.cycles_to_go(errand) == pytest.approx(to_go, abs=0.1)
    assert held.open_work() == [report]


@pytest.mark.parametrize("part", ["tree", "c45", "adaboost", "vote", "tree+lifetime.filtered=false"])
def test_a_learned_lifetime_is_nearer_the_truth_than_the_straight_line(part):
    def guess(part):
        lifetime = lone(f"yunlu+lifetime={part}", (Role.FIRE_BRIGADE, 1)).mind.part("lifetime")
        return lifetime.outlook(Victims(45, 0, 1, 0, 60, hp_lost_steps=1, damage_steps=1)).death_cycle

    # A serious burial with any other injury, left alone under the default rules, kills in cycles 180 to 220.
    assert 180 <= guess(part) <= 220 < guess("straight")


def test_a_lifetime_file_of_another_format_is_refused(tmp_path):
    (tmp_path / "old.json").write_text('{"format": 0, "method": "lifetime"}')

    with pytest.raises(InputError, match="aftershock train lifetime"):
        lone(f"yunlu+lifetime.file={tmp_path / 'old.json'}", (Role.FIRE_BRIGADE, 1))


def test_a_star_finds_dijkstras_distance(atlas):
    graph, (start, *goals) = atlas.graph, atlas.homes[::20].tolist()
    entries = np.repeat(np.arange(len(graph.into)), np.diff(graph.first_link))
    exits = graph.first_gate[graph.into[entries]] + np.arange(len(entries)) - graph.first_link[entries]
    links = csr_array((graph.lengths_mm + 1e-9, (entries, exits)))
    for goal in goals:
        gates = DebrisMap(atlas.layout, graph).way(
            start, atlas.centroids_mm[start], [goal], Prices(0, 0, 0, 1, 1)
        )

        best_mm = dijkstra(links, indices=gates[0])[graph.into == goal].min()
        assert links[gates[:-1], gates[1:]].sum() == pytest.approx(best_mm)


def test_sectors_share_out_the_map_and_floyd_distances_are_real_ways(atlas):
    graph = area_graph(atlas)

    of_area, distances_mm = divide(graph, atlas.layout.shapes.centroids_mm, 5)

    assert set(of_area) == set(range(5))
    for sector in range(5):
        members = np.flatnonzero(of_area == sector)
        assert np.isfinite(dijkstra(graph[members][:, members], indices=0)).all()
    assert distances_mm == pytest.approx(dijkstra(distances_mm))
    assert (distances_mm[~np.eye(5, dtype=bool)] > 0).all()


def test_viewpoints_see_nearly_every_home_from_the_street(atlas):
    outside = [point for point in ViewpointSearch.prepare(atlas).points if not atlas.is_home[point.area]]

    assert len({home for point in outside for home in point.homes}) > 0.9 * len(atlas.homes)


def test_police_are_posted_ordered_and_put_to_each_kind_of_work():
    simulation, notes, told = town("classic"), Counter(), Counter()
    for agents in play(simulation, "yunlu+clearing.squad=3", 60):
        notes.update(decision.note for decision in simulation.record.decisions.values())
        police = (agent for agent in agents.values() if agent.seat.role is Role.POLICE_FORCE)
        told.update(type(news) for agent in police for news in agent.beliefs.hearsay)

    assert {"opening a door", "joining two regions", "opening the way to a fire"} <= set(notes)
    assert {Posting, Order} <= set(told)


@pytest.mark.parametrize("rules", ["league", "classic"])
@pytest.mark.parametrize("strategy", ["silent", "leader"])
def test_the_team_brings_the_hurt_to_a_refuge(rules, strategy):
    simulation, notes = town(rules, "tiny"), set()
    for _ in play(simulation, f"yunlu+{strategy}", 70):
        notes.update(decision.note for decision in simulation.record.decisions.values())

    assert "unloading" in notes


@pytest.mark.parametrize("kinds", [{}, {106: AreaKind.REFUGE}])
def test_the_team_digs_with_or_without_a_refuge(kinds):
    roles = Role.FIRE_BRIGADE, Role.AMBULANCE_TEAM, Role.POLICE_FORCE
    game = Game(*[(role, 1) for role in roles], (Role.CIVILIAN, 103), city=street(kinds=kinds))
    game.set(1004, buriedness=5, damage=60)
    game.simulation._snapshots.take_all()

    list(play(game.simulation, "yunlu", 30))

    assert game.get(1004, "buriedness") == 0
