"""Each fault is set as a user sets it, and its rate is read from the fates."""

from collections import Counter
from itertools import groupby
from statistics import mean

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.kernel.simulation import Simulation
from aftershock.protocol.actions import Load, Move
from aftershock.protocol.city import Role
from aftershock.protocol.comms import TELL
from aftershock.protocol.errors import InputError
from aftershock.protocol.faults import Loss
from aftershock.protocol.messages import Decision, Reason
from aftershock.protocol.rules import Rules, public
from aftershock.protocol.schedule import Change
from aftershock.protocol.settings import apply_settings, parse_assignments, without_effect
from net import CIVILIAN, FIRE, OFFICE, POLICE, RADIO, STATION, TOWN, VOICE, Net, league, near, say_tell, send
from play import A, B, Game
from towns import CALM, scenario, street

RULE_SETS = pytest.mark.parametrize("rules", [league(VOICE, RADIO), say_tell()], ids=["league", "classic"])
LONG_STREET = street(plots=20)
EVERYWHERE = [(FIRE, area.id) for area in LONG_STREET.areas]


def changed(rules, *assignments):
    return apply_settings(rules, parse_assignments(assignments))


def radio(*assignments, people=((FIRE, 1), (FIRE, 6)), **more):
    """A net of one radio channel, to which all have subscribed in cycle 1."""
    return Net(changed(league(RADIO), "cycles=100000", *assignments), *people, **more).subscribe_all()


def fates(net, cycles, decisions=None):
    return [fate for _ in range(cycles) for fate in net.play(decisions or {A: send(0, b"a")}).fates]


def cause(fate, listener):
    return fate.lost or next((loss for loss, ids in (fate.lost_by or {}).items() if listener in ids), None)


def causes(net, cycles, decisions=None):
    return [cause(fate, B) for fate in fates(net, cycles, decisions)]


@pytest.mark.parametrize(
    ("setting", "loss", "share"),
    [
        ("loss=0.3", Loss.FAILURE, 0.3),
        ("blackout=0.3", Loss.BLACKOUT, 0.3),
        ("bit_error=0.05", Loss.CORRUPTED, 1 - 0.95**8),
    ],
)
def test_chance_of_loss_is_as_set(setting, loss, share):
    counted = Counter(causes(radio(f"radio.{setting}"), 1_500))
    assert counted == {loss: near(share, 1_500), None: near(1 - share, 1_500)}


@pytest.mark.parametrize(
    ("setting", "loss", "carried"),
    [
        ("bandwidth=6", Loss.BANDWIDTH, 3),
        ("message_bytes=2", Loss.SIZE, 2),
        ("messages=1", Loss.SEND_LIMIT, 1),
        ("enabled=false", Loss.DISABLED, 0),
        ("range_mm=99999", Loss.OUT_OF_RANGE, 0),
        ("range_mm=100000", None, 4),
    ],
)
def test_limit_lets_through_exactly_what_is_set(setting, loss, carried):
    got = causes(radio(f"radio.{setting}"), 1, {A: send(0, b"a", b"bb", b"ccc", b"dddd")})
    assert got == [None] * carried + [loss] * (4 - carried)


def test_blackout_strikes_everyone_at_once():
    assert {len(fate.heard_by) for fate in fates(radio("radio.blackout=0.5"), 50)} == {0, 4}


def test_bursts_have_the_share_and_the_length_that_are_set():
    net = radio("radio.burst_loss=0.25", "radio.burst_cycles=6", people=EVERYWHERE, city=LONG_STREET)
    sent = fates(net, 1_500)
    lost = [[cause(fate, seat.id) is Loss.BURST for fate in sent] for seat in net.world.seats]
    assert mean(map(mean, lost)) == pytest.approx(0.25, abs=0.03)
    lengths = [len(list(run)) for listener in lost for is_burst, run in groupby(listener) if is_burst]
    assert mean(lengths) == pytest.approx(6, abs=0.6)


@pytest.mark.parametrize("fault", ["radio.burst_loss=0.5", "radio.blackout=0.5"])
def test_teams_that_talk_at_different_times_meet_the_same_outages(fault):
    often, rarely = radio(fault), radio(fault)
    rare = [fate for k in range(200) for fate in rarely.play({} if k % 7 else {A: send(0, b"a")}).fates]
    assert rare == fates(often, 200)[::7]


def test_one_fault_does_not_shift_the_draws_of_another():
    alone = causes(radio("radio.loss=0.5"), 200)
    others = ("radio.bit_error=0.01", "radio.output_noise.dropout=0.2", "radio.burst_loss=0.2")
    mixed = causes(radio("radio.loss=0.5", *others), 200)
    assert all(
        (a is Loss.FAILURE) == (b is Loss.FAILURE) for a, b in zip(alone, mixed, strict=True) if b != "burst"
    )


def test_jitter_spreads_arrivals_evenly_after_the_delay_and_hearing_stays_in_order():
    net = radio("radio.delay=1", "radio.jitter=3")
    late = Counter()
    for _ in range(300):
        routed = net.play({A: send(0, b"a", b"b"), B: send(0, b"c", b"d")})
        late.update(net.world.cycle - fate.sent_cycle for fate in routed.fates)
        order = [(fate.sender, fate.sent_cycle, fate.data) for fate in routed.fates]
        assert order == sorted(order)
    assert late == dict.fromkeys((1, 2, 3, 4), near(0.25, late.total()))


@pytest.mark.parametrize("talkers", [1, 2, 6])
def test_message_survives_each_other_sender_with_the_chance_that_is_set(talkers):
    net = radio("radio.collisions=0.15", people=[(FIRE, 1)] * 6)
    sent = fates(net, 600, {A + k: send(0, b"a", b"b") for k in range(talkers)})
    got = [cause(fate, STATION) for fate in sent if (fate.sender, fate.data) == (A, b"a")]
    assert got.count(Loss.COLLISION) == near(1 - 0.85 ** (talkers - 1), 600)


def test_senders_collide_only_where_both_are_in_range():
    net = radio("radio.collisions=1", "radio.range_mm=45000", people=[(FIRE, 1), (FIRE, 3), (FIRE, 5)])
    first, _ = fates(net, 1, {1001: send(0, b"a"), 1003: send(0, b"b")})
    assert (cause(first, 1002), cause(first, STATION)) == (Loss.COLLISION, None)


def links(*assignments, seed=1):
    """With a platoon in every area of a long street: those who hear each one, and the causes of loss."""
    net = radio(*assignments, people=EVERYWHERE, city=LONG_STREET, seed=seed)
    sent = fates(net, 1, {seat.id: send(0, b"a") for seat in net.world.seats})
    return [fate.heard_by for fate in sent], {loss for fate in sent for loss in fate.lost_by or ()}


@settings(max_examples=15)
@given(st.integers(1, 40), st.integers(0, 100))
def test_jammed_district_cuts_off_its_share_of_the_city(areas, seed):
    hearers, losses = links(f"radio.jammed={areas / 40}", seed=seed)
    # Two areas can be equally far from the middle.
    assert hearers.count(()) == pytest.approx(areas, abs=1)
    assert {len(ids) for ids in hearers if ids} <= {40 - hearers.count(())}
    assert losses == {Loss.JAMMED}


@pytest.mark.parametrize("parts", [2, 5])
def test_partitions_are_as_many_as_set_and_equally_large(parts):
    hearers, losses = links(f"radio.partitions={parts}")
    assert sorted(map(len, set(hearers))) == [40 // parts] * parts
    assert losses == {Loss.PARTITION}


def test_districts_and_partitions_can_be_given_by_coordinates():
    hearers, _ = links("radio.jam_zones_mm=[[10000, 4000, 20000], [390000, 4000, 1]]")
    assert [EVERYWHERE[k][1] for k, ids in enumerate(hearers) if not ids] == [1, 2, 20, 101]
    hearers, _ = links("radio.partition_lines_mm=[[60000, 0, 60000, 1]]")
    assert sorted(map(len, set(hearers))) == [6, 34]


# Schedules


@pytest.mark.parametrize(
    ("setting", "loss"),
    [
        ("loss@4-5=1", Loss.FAILURE),
        ("burst_loss@4-5=1", Loss.BURST),
        ("blackout@4-5=1", Loss.BLACKOUT),
        ("jammed@4-5=1", Loss.JAMMED),
        ("partition_lines_mm@4-5=[[60000, 0, 60000, 1]]", Loss.PARTITION),
        ("bandwidth@4-5=1", Loss.BANDWIDTH),
        ("message_bytes@4-5=1", Loss.SIZE),
        ("messages@4-5=0", Loss.SEND_LIMIT),
        ("enabled @ 4 - 5 = false", Loss.DISABLED),
    ],
)
def test_scheduled_setting_holds_from_its_first_cycle_to_its_last_and_no_refusal_tells_of_it(setting, loss):
    net = radio(f"radio.{setting}")
    cycles = [net.play({A: send(0, b"ab")}) for _ in range(2, 8)]
    assert [cause(routed.fates[0], B) for routed in cycles] == [None, None, loss, loss, None, None]
    assert not any(routed.refusals for routed in cycles)


def test_open_span_lasts_to_the_end_and_the_later_of_two_settings_counts():
    net = radio("radio.message_bytes=1", "radio.message_bytes@3=none", "radio.message_bytes@5-5=1")
    assert causes(net, 6, {A: send(0, b"ab")}) == [Loss.SIZE, None, None, Loss.SIZE, None, None]


@pytest.mark.parametrize(
    ("assignments", "message"),
    [
        (["radio.jiter=1"], "did you mean 'radio.jitter'"),
        (["radio.blakout@5=1"], "did you mean 'radio.blackout'"),
        (["radio.loss@9-5=1"], "'radio.loss@9-5'.*ends before it begins"),
        (["radio.loss@0-5=1"], "count from 1"),
        (["radio.loss@soon=1"], "KEY@FROM-UNTIL"),
        (["radio.loss@=1"], "KEY@FROM-UNTIL"),
        (["radio.loss@5=2"], "from 0 up to 1"),
        (["schedule=[]"], "KEY@FROM-UNTIL"),
        (["cycles@5=9"], "can be scheduled"),
        (["radio.kind@5=voice"], "can be scheduled"),
        (["voice.range_mm@5=none"], "needs a range"),
        (["faults.agents_killed@5-9=1"], "do not come back"),
        (["radio.jam_zones_mm=[[1, 2]]"], "a list of 3 whole numbers"),
        (["radio.loss@5=1", 'comms.channels=[{kind="radio"}]'], "there are 1 channels"),
        ([f"radio.loss@{cycle}=1" for cycle in range(1, 300)], "holds 500 changes"),
    ],
)
def test_faulty_schedule_is_refused_before_the_match(assignments, message):
    with pytest.raises(InputError, match=message):
        changed(Rules(), *assignments)


def test_schedule_that_was_not_made_by_settings_is_checked_too():
    with pytest.raises(InputError, match="no such setting"):
        Simulation(scenario(rules=replace(CALM, schedule=(Change("comms.tell.los", 1, 5),))))


@pytest.mark.parametrize("key", ["radio.blackout@300", "faults.at_cycle", "voice.delay"])
def test_fault_that_cannot_strike_gets_a_notice(key):
    given = {key: 1 if "@" in key else 300}
    (notice,) = without_effect(apply_settings(league(RADIO), given), given)
    assert "no effect" in notice


def test_schedule_survives_a_recordings_encoding():
    rules = changed(Rules(), "radio.jam_zones_mm@2=[[1, 2, 3]]", "radio.loss@3=1", "radio.enabled@4=no")
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(rules), type=Rules) == rules


EVERY_FAULT = (
    "radio.loss=1", "radio.burst_loss=1", "radio.jitter=3", "radio.collisions=1", "radio.jammed=1",
    "radio.blackout@1=1", "radio.partitions=4", "radio.bit_error=0.5", "faults.centres_destroyed=1",
)  # fmt: skip


def test_agents_are_told_the_first_cycles_limits_and_no_fault_or_schedule():
    stressed = changed(
        Rules(), *EVERY_FAULT, "faults.agents_killed@9=1", "radio.bandwidth@1-9=7", "radio.delay@2=5"
    )
    assert public(stressed) == public(changed(Rules(), "radio.bandwidth=7"))


# The ideal channel


@pytest.mark.parametrize("rules", [league(VOICE, RADIO), league(VOICE), say_tell()])
def test_ideal_radio_takes_everything_to_everyone_at_once_whatever_else_is_set(rules):
    limits = ("enabled=false", "bandwidth=1", "message_bytes=1", "messages=1", "range_mm=1", "delay@1=2")
    ideal = changed(rules, "comms.ideal=true", "comms.platoon_subscriptions=0")
    stressed = changed(ideal, *EVERY_FAULT, *(f"radio.{limit}" for limit in limits))
    game = Game((FIRE, 1), (POLICE, 6), city=TOWN, rules=stressed)
    told = game.simulation.briefing.rules
    assert (told, told.comms.ideal) == (public(ideal), False)
    seats = {seat.id for seat in game.simulation.seats}
    game.simulation.step(dict.fromkeys(seats, send(TELL, *[bytes(5_000)] * 20, subscribe=(TELL,))))
    record = game.simulation.record
    assert (len(record.fates), record.refusals) == (80, {})
    assert all({fate.sender, *fate.heard_by} == seats for fate in record.fates)


def test_ideal_channel_saves_no_platoon():
    game = Game((FIRE, 1), rules=changed(CALM, "comms.ideal=true", "faults.agents_killed=1"))
    game.play()
    assert game.get(A, "hp") == 0


# Destroyed centres and killed agents


@RULE_SETS
@pytest.mark.parametrize(
    ("setting", "seat", "loss"),
    [("centres_destroyed", STATION, Loss.CENTRE_DESTROYED), ("agents_killed", A, Loss.AGENT_KILLED)],
)
def test_lost_seat_is_mute_and_deaf_from_its_cycle_and_the_score_stays(rules, setting, seat, loss):
    rules = changed(
        rules, "fire.enabled=false", f"faults.{setting}=1", "faults.at_cycle=2", "faults.service=fire"
    )
    simulation = Game((FIRE, 1), (POLICE, 1), (CIVILIAN, 3), city=TOWN, rules=rules).simulation
    score, talk = simulation.score, dict.fromkeys((STATION, OFFICE, A), send(TELL, b"a", subscribe=(TELL,)))
    assert simulation.step(talk)[seat].heard
    assert not any(fate.lost or fate.lost_by for fate in simulation.record.fates)
    for _ in range(2):
        percept = simulation.step(talk)[seat]
        assert (percept.heard, [refusal.reason for refusal in percept.refusals]) == ((), [Reason.DEAD])
        assert [fate.sender for fate in simulation.record.fates if fate.lost is loss] == [seat]
        assert {loss: (seat,)} in [fate.lost_by for fate in simulation.record.fates]
    assert simulation.score == score


def test_each_service_loses_the_share_that_is_set_and_waves_add_up():
    rules = changed(CALM, "faults.agents_killed@2=0.2", "faults.agents_killed@4=0.5")
    game = Game(*[(FIRE, 1)] * 20, *[(POLICE, 2)] * 10, rules=rules)
    dead = []
    for _ in range(4):
        game.play()
        dead.append(
            Counter(role for role, hp in zip(game.world.roles, game.world.people.hp, strict=True) if not hp)
        )
    assert dead == [{}, {FIRE: 4, POLICE: 2}, {FIRE: 4, POLICE: 2}, {FIRE: 10, POLICE: 5}]


def test_seed_chooses_which_centres_are_destroyed_and_the_recording_names_them():
    destroyed = set()
    for seed in range(12):
        game = Game(city=TOWN, rules=changed(CALM, "faults.centres_destroyed=0.5"), seed=seed)
        game.play()
        destroyed.add(game.simulation.record.changes.destroyed_centres)
    assert destroyed == {(STATION,), (OFFICE,)}


def test_killed_ambulance_stops_and_leaves_its_passenger_for_others():
    game = Game((Role.AMBULANCE_TEAM, 1), (CIVILIAN, 1), rules=changed(CALM, "faults.agents_killed@2=1"))
    game.set(B, damage=1)
    assert game.play({A: Load(B)}) == {}
    game.simulation.step({A: Decision(Move((1, 2, 3)))})
    assert {person.id: person.position for person in game.simulation.record.changes.people} == {A: 1, B: 1}
    assert game.play({A: Move((1, 2))}) == {A: Reason.DEAD}
