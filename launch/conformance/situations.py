"""What an agent must cope with. Each is the tiny city with a twist in its rules or its percepts."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import asdict, replace

from ...maps.load import load_blueprint
from ...maps.scenario import Scenario
from ...protocol.city import CENTRES, AreaKind, Role
from ...protocol.comms import Comms
from ...protocol.messages import Briefing, Heard, Percept, Reason, Refusal, Speak
from ...protocol.rules import ByBrokenness, ByGrade, ByMaterial

_CYCLES = 8
_SEED = 1
_NO_SEAT_ID = 999_999


class Situation:
    """As it stands, the start of an ordinary match."""

    title = "an ordinary match"
    advice = ""
    rule_set = "classic"
    skipped_cycle = 0
    """One in which the kernel does not wait for the answer."""

    def scenario(self) -> Scenario:
        return load_blueprint("tiny", self.rule_set, {"cycles": _CYCLES}).draw(_SEED)

    def show(self, percept: Percept, briefing: Briefing, said: Sequence[Speak]) -> Percept:
        """What the agent is sent. `said` is all that it has said so far."""
        return percept


class LeagueRules(Situation):
    title = "the league's rules"
    advice = "Read who digs from rules.care.diggers, and the channels from rules.comms."
    rule_set = "league"


class NoRadio(Situation):
    title = "no radio"
    advice = "Use only the channels that rules.comms.channels lists."
    rule_set = "league"

    def scenario(self) -> Scenario:
        scenario = super().scenario()
        voices = tuple(channel for channel in scenario.rules.comms.channels if channel.kind == "voice")
        return replace(scenario, rules=replace(scenario.rules, comms=Comms(channels=voices)))


class Buried(Situation):
    title = "being buried"
    advice = "While me.buriedness is above 0, answer every percept, with no action."

    def scenario(self) -> Scenario:
        scenario = super().scenario()
        rules, always = scenario.rules, ByBrokenness(0.0, 1.0, 1.0, 1.0)
        ruin = ByGrade(1.0, 0.0, 0.0, 0.0)
        rules = replace(
            rules,
            collapse=replace(rules.collapse, chance=ByMaterial(ruin, ruin, ruin)),
            injury=replace(rules.injury, burial_chance=ByMaterial(always, always, always)),
        )
        home = next(area.id for area in scenario.city.areas if area.kind is AreaKind.BUILDING)
        people = tuple(replace(person, area=home) for person in scenario.people)
        return replace(scenario, rules=rules, people=people, fires=())


class EmptyMessages(Situation):
    title = "empty messages"
    advice = "After a dropout a message arrives with no bytes in its data."

    def show(self, percept: Percept, briefing: Briefing, said: Sequence[Speak]) -> Percept:
        others = [seat.id for seat in briefing.seats if not percept.me or seat.id != percept.me.id]
        heard = [
            Heard(sender, channel, data)
            for channel in range(len(briefing.rules.comms.active))
            for sender in (others[0], others[-1], _NO_SEAT_ID)
            for data in self.contents(Random(percept.cycle), said)
        ]
        return replace(percept, heard=tuple(heard))

    def contents(self, dice: Random, said: Sequence[Speak]) -> list[bytes]:
        return [b""]


class CorruptMessages(EmptyMessages):
    title = "corrupt messages"
    advice = "Data can be anything: check its length, a checksum and every id in it before you believe it."

    def contents(self, dice: Random, said: Sequence[Speak]) -> list[bytes]:
        garbled = [b"Help", b"\x00", b"\xff" * 256, dice.randbytes(dice.randint(2, 40))]
        for message in said[-2:]:
            data = bytearray(message.data)
            data[dice.randrange(len(data))] ^= 1 << dice.randrange(8)
            garbled += [bytes(data), message.data[: len(data) // 2]]
        return garbled


class Refusals(Situation):
    title = "refused commands"
    advice = "A percept's refusals are news, not errors: play on."

    def show(self, percept: Percept, briefing: Briefing, said: Sequence[Speak]) -> Percept:
        reasons = list(Reason)[percept.cycle - 1 :: _CYCLES]
        return replace(percept, refusals=tuple(Refusal(r, "this one is only a test") for r in reasons))


class Late(Situation):
    title = "a late reply"
    advice = "The next percept can come before your answer. Answer it, with its own cycle."
    skipped_cycle = 4


class _NewerPercept(Percept, frozen=True, tag="percept"):
    weather: str = "fine"


class UnknownKey(Situation):
    title = "a key from a newer kernel"
    advice = "Ignore keys that you do not know."

    def show(self, percept: Percept, briefing: Briefing, said: Sequence[Speak]) -> Percept:
        return _NewerPercept(**asdict(percept))


def hardships(role: Role) -> list[Situation]:
    kinds = [LeagueRules, NoRadio, Buried, EmptyMessages, CorruptMessages, Refusals, Late, UnknownKey]
    return [kind() for kind in kinds if not (kind is Buried and role in CENTRES)]
