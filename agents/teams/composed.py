"""A team that is nothing but its parts."""

from collections.abc import Mapping

from ...protocol.city import CENTRES, Seat
from ...protocol.messages import Briefing
from ..atlas import Atlas
from ..mind import Mind, Part
from ..roles.member import Member
from ..roles.platoon import Platoon
from ..sdk import Agent, Team


class Composed(Team):
    def __init__(self, briefing: Briefing, kinds: Mapping[str, type[Part]]) -> None:
        super().__init__(briefing)
        self.atlas = Atlas(briefing)
        kinds = {slot: kind.for_match(self.atlas) for slot, kind in kinds.items()}
        # Subclasses, so that two teams in one process do not share what they prepared.
        self.kinds = {
            slot: type(kind.__name__, (kind,), {"prepared": kind.prepare(self.atlas)})
            for slot, kind in kinds.items()
        }

    def agent(self, seat: Seat, seed: int) -> Agent:
        mind = Mind(self.atlas, seat, seed, self.kinds)
        return (Member if seat.role in CENTRES else Platoon)(self.briefing, mind)
