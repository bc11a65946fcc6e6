import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.kernel.simulation import Simulation
from aftershock.protocol import actions
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.messages import Decision, Reason, Refusal, Speak
from aftershock.protocol.rules import Rules, classic
from play import A, B, C, Game
from towns import CALM, scenario, street

PEOPLE = [(Role.AMBULANCE_TEAM, 2), (Role.FIRE_BRIGADE, 2), (Role.POLICE_FORCE, 2)]
PEOPLE += [(Role.CIVILIAN, house) for house in (2, 102, 103, 104)]
CITY = street(kinds={101: AreaKind.REFUGE, 106: AreaKind.FIRE_STATION})

numbers = st.sampled_from([*range(1, 5), *range(101, 105), *range(1001, 1015)]) | st.integers(
    -(2**31), 2**31 - 1
)
any_action = st.one_of(
    st.builds(
        actions.Move, st.lists(numbers, max_size=3).map(tuple), st.none() | numbers, st.none() | numbers
    ),
    *(st.builds(kind, numbers) for kind in (actions.Rescue, actions.Load, actions.Clear)),
    *(st.builds(kind, numbers, numbers) for kind in (actions.ClearArea, actions.Extinguish)),
    st.builds(actions.Unload),
)
speech = st.lists(st.builds(Speak, st.integers(-1, 2), st.binary(max_size=4)), max_size=2).map(tuple)
turns = st.dictionaries(st.sampled_from([A, B, C, 106]), st.builds(Decision, any_action, speech))


@pytest.mark.parametrize("rules", [Rules(first_active_cycle=1), classic(Rules(first_active_cycle=1))])
@given(st.lists(turns, min_size=3, max_size=8), st.integers(0, 2**128))
def test_any_commands_give_one_hash_whatever_their_order(rules, match, seed):
    one, other = (
        Simulation(scenario(*PEOPLE, city=CITY, rules=rules, seed=seed, fires=(104,))) for _ in range(2)
    )
    for decisions in match:
        assert one.step(decisions) == other.step(dict(reversed(decisions.items())))
        assert one.record == other.record


def test_two_teams_on_one_seed_face_the_same_quake():
    busy, idle, other = (
        Game(*PEOPLE, city=CITY, rules=Rules(first_active_cycle=1), seed=seed) for seed in (5, 5, 6)
    )
    busy.play({C: actions.Move((3,))}, cycles=2)
    idle.play(cycles=2)
    other.play(cycles=2)
    assert busy.blockades == idle.blockades != other.blockades
    assert (busy.world.people.damage[4:] == idle.world.people.damage[4:]).all()
    assert busy.simulation.state_hash != idle.simulation.state_hash


def test_commands_before_the_first_active_cycle_are_refused():
    game = Game((Role.POLICE_FORCE, 1), rules=replace(CALM, first_active_cycle=2))
    assert game.play({A: actions.Move((2,))}) == {A: Reason.TOO_EARLY}
    assert game.play({A: actions.Move((2,))}) == {}


def test_a_centre_cannot_act():
    assert Game(city=CITY).play({106: actions.Move((6,))}) == {106: Reason.WRONG_ROLE}


def test_a_doors_refusal_reaches_the_next_percept_and_leaves_the_hash_alone():
    told, plain = (Simulation(scenario(*PEOPLE)) for _ in range(2))
    refusal = Refusal(Reason.LATE, "too late")
    assert told.step({}, {A: [refusal]})[A].refusals == (refusal,)
    plain.step({})
    assert told.state_hash == plain.state_hash


def test_agents_are_not_told_the_noise():
    assert Simulation(scenario()).briefing.rules.comms.channels[0].input_noise.dropout == 0
    assert CALM.comms.channels[0].input_noise.dropout > 0
