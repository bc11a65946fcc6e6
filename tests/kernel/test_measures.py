import pytest
from msgspec.structs import replace

from aftershock.kernel.measures import measure
from aftershock.kernel.recording import SIMULATED, Header, Outcome, Recorder
from aftershock.kernel.records import Changes, Cycle
from aftershock.kernel.simulation import Simulation
from aftershock.protocol.city import Role
from aftershock.protocol.codec import MalformedError, decode_from_agent, encode
from aftershock.protocol.comms import TELL
from aftershock.protocol.entities import FULL_HP, Building, Person
from aftershock.protocol.messages import MAX_BELIEFS, BeliefReport, Decision
from aftershock.protocol.settings import apply_settings
from net import CIVILIAN, FIRE, OFFICE, POLICE, RADIO, STATION, TOWN, league, say_tell, send
from play import A, B, C
from towns import scenario

AMBULANCE, HOUSE = Role.AMBULANCE_TEAM, 105


def measured(folder, simulation, cycles):
    recorder = Recorder(folder, Header("0", SIMULATED, "", simulation.world.scenario, simulation.start))
    for cycle in cycles:
        recorder.add(cycle)
    recorder.close(Outcome(False, 0, 0, 0, "", {}))
    return measure(recorder.path)


def played(folder, rules, turns, people=((FIRE, 1), (FIRE, 6))):
    simulation = Simulation(scenario(*people, city=TOWN, rules=rules))
    return measured(folder, simulation, (simulation.step(turn) and simulation.record for turn in turns))


def test_bytes_are_split_among_listeners_other_than_the_sender(tmp_path):
    rules = apply_settings(league(RADIO), {"radio.range_mm": 50_000, "radio.bandwidth": 20})
    listen = Decision(subscribe=(0,))
    turn = {
        STATION: listen,
        OFFICE: listen,
        A: send(0, bytes(12), subscribe=(0,)),
        B: send(0, bytes(9), subscribe=(0,)),
    }
    columns = played(tmp_path, rules, [turn])
    assert {name: value for name, value in columns.items() if value} == pytest.approx(
        {
            "messages_offered": 2, "bytes_offered": 21, "radio_bytes_offered": 21, "bytes_heard": 24,
            "bytes_delivered": 8, "radio_bytes_delivered": 8, "delivered_share": 8 / 21,
            "lost_out_of_range": 4, "lost_bandwidth": 9,
            "fairness": 0.5, "busiest_sender_share": 12 / 21, "relay_bytes_per_cycle": 12,
        }
    )  # fmt: skip


def test_relay_load_is_what_centres_hear_and_pass_on(tmp_path):
    columns = played(tmp_path, say_tell(), [{A: send(TELL, bytes(10))}, {STATION: send(TELL, bytes(30))}])
    assert (columns["relay_share"], columns["relay_bytes_per_cycle"], columns["fairness"]) == (0.75, 20, 1)


def test_silent_match_has_the_same_columns_with_none_for_what_is_not_known(tmp_path):
    silent = played(tmp_path, say_tell(), [{}])
    assert list(silent) == list(played(tmp_path, league(RADIO), [{A: send(0, b"a")}]))
    assert set(silent.values()) == {0, None}
    assert silent["fairness"] is silent["victim_news_cycles"] is silent["belief_age_cycles"] is None


def staged(folder, first_changes, *cycles):
    """Under the classic rules, with a police force A, an ambulance team B and a fire brigade C."""
    people = (POLICE, 1), (AMBULANCE, 1), (FIRE, 1), (CIVILIAN, HOUSE)
    simulation = Simulation(scenario(*people, city=TOWN, rules=say_tell()))
    records = [Cycle(1, {}, {}, {}, first_changes, (), 0, "")]
    for number, (seen, reports) in enumerate(cycles, start=2):
        decisions = {seat: Decision(beliefs=report) for seat, report in reports.items()}
        records.append(Cycle(number, seen, decisions, {}, Changes(), (), 0, ""))
    return measured(folder, simulation, records)


BURIED = Person(1004, CIVILIAN, HOUSE, 0, 0, FULL_HP, 0, 30)


def test_news_of_a_victim_counts_from_its_sighting_until_a_digger_believes_it(tmp_path):
    report = BeliefReport(victims=((HOUSE, 3),))
    cycles = (
        ({}, {}),
        ({A: (1004,)}, {A: report}),
        ({}, {C: report, STATION: report}),
        ({}, {B: report}),
        ({}, {}),
    )
    columns = staged(tmp_path, Changes(people=(BURIED,)), *cycles)
    assert (columns["victim_news_cycles"], columns["victim_known_share"]) == (2, 1)
    assert (columns["belief_age_cycles"], columns["belief_false_share"]) == ((0 + 1 + 1 + 2) / 4, 0)
    assert columns["fire_news_cycles"] is None


def test_news_that_reaches_only_the_buried_counts_until_the_end(tmp_path):
    changes = Changes(people=(replace(BURIED, id=B, role=AMBULANCE),))
    columns = staged(tmp_path, changes, *[({}, {B: BeliefReport(victims=((HOUSE, 2),))})] * 4)
    assert (columns["victim_news_cycles"], columns["victim_known_share"]) == (4, 0)


def test_brigade_that_sees_a_fire_knows_of_it_and_beliefs_are_judged_against_the_truth(tmp_path):
    changes = Changes(buildings=tuple(Building(id_, 0, 1, 500) for id_ in (103, 104, 105)))
    wrong = BeliefReport(fires=((104, 3), (106, 3), (77, 3), (105, 3)))
    columns = staged(tmp_path, changes, ({A: (103, 104)}, {}), ({C: (103, 104)}, {A: wrong}))
    assert (columns["fire_news_cycles"], columns["fire_known_share"]) == (1, 1)
    assert (columns["belief_false_share"], columns["belief_missing_share"]) == (0.5, 0.5)


def test_destroyed_centre_sights_and_believes_nothing(tmp_path):
    changes = Changes(people=(BURIED,), destroyed_centres=(STATION,))
    reports = {STATION: BeliefReport(fires=((103, 1),)), A: BeliefReport()}
    columns = staged(tmp_path, changes, ({STATION: (1004,)}, reports))
    assert columns["victim_news_cycles"] is columns["belief_false_share"] is None


def test_report_reaches_nobody_and_changes_no_hash():
    plain, reporting = (Simulation(scenario((FIRE, 1), (FIRE, 1), rules=say_tell())) for _ in range(2))
    report = BeliefReport(victims=((HOUSE, 1),))
    assert plain.step({A: send(TELL, b"a")}) == reporting.step({A: send(TELL, b"a", beliefs=report)})
    assert (plain.state_hash, reporting.record.decisions[A].beliefs) == (reporting.state_hash, report)


def test_report_is_bounded():
    with pytest.raises(MalformedError, match=r"beliefs\.fires"):
        decode_from_agent(encode(Decision(beliefs=BeliefReport(fires=((1, 1),) * (MAX_BELIEFS + 1)))))
