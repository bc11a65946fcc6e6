"""A short recorded match in which every event is known, for the viewer and the tables."""

from msgspec.structs import replace

from aftershock.kernel.recording import SIMULATED, Header, Outcome, Recorder
from aftershock.kernel.simulation import Simulation
from aftershock.protocol.actions import Extinguish, Move
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.comms import TELL
from aftershock.protocol.messages import Decision, Speak
from aftershock.protocol.rules import classic
from towns import CALM, scenario, street

SCOUT, MEDIC, BRIGADE, CIVILIAN = 1001, 1002, 1003, 1004
HOSPITAL, STATION, BURNING = 101, 108, 102
RULES = replace(classic(CALM), cycles=12)
MARKUP = '=1+1</script><!--<img src=x onerror="window.run=1">é,\n"$title'
REPORT = b"<b>fire at 102</b>"
SCRIPT = {
    1: {
        SCOUT: Decision(Move((1, 2, 3, 4, 5)), (Speak(TELL, REPORT),), note=MARKUP, target=BURNING),
        BRIGADE: Decision(Extinguish(BURNING, 100), (Speak(TELL, bytes(300)),), note="007"),
    },
    2: {HOSPITAL: Decision(messages=(Speak(TELL, b"\x01" + REPORT),))},
    3: {STATION: Decision(messages=(Speak(TELL, b"\x12\x34"),)), MEDIC: Decision(error="KeyError: plan")},
}
"""The scout's report goes to its centre, which repeats it; the fire station then tells its own version."""


def record(folder, script=SCRIPT, rules=RULES):
    """The recording's path, and its size after each cycle."""
    city = street(8, {HOSPITAL: AreaKind.AMBULANCE_CENTRE, STATION: AreaKind.FIRE_STATION})
    people = (Role.AMBULANCE_TEAM, 1), (Role.AMBULANCE_TEAM, 7), (Role.FIRE_BRIGADE, 8), (Role.CIVILIAN, 104)
    played = scenario(*people, city=city, rules=rules, fires=(BURNING,))
    simulation = Simulation(played)
    recorder, sizes = Recorder(folder, Header("0", SIMULATED, MARKUP, played, simulation.start)), {}
    while not simulation.finished:
        simulation.step(script.get(simulation.cycle, {}))
        recorder.add(simulation.record)
        sizes[simulation.record.number] = recorder.path.stat().st_size
    recorder.close(Outcome(True, rules.cycles, simulation.score, 1, simulation.state_hash, {}))
    return recorder.path, sizes
