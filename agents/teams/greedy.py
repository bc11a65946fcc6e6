"""The baseline: everyone takes the nearest work that nobody nearer has claimed."""

from random import Random

from ...protocol.city import CENTRES, SERVICE_OF, Role, Seat
from ...protocol.messages import Briefing
from ..atlas import Atlas
from ..beliefs import Beliefs
from ..navigation.driver import Driver
from ..navigation.plough import Plough
from ..navigation.warmup import warm_up
from ..roles.carrier import Carrier
from ..roles.centre import Centre
from ..roles.digger import Digger
from ..roles.duty import Duty
from ..roles.fire_fighter import FireFighter
from ..roles.platoon import Platoon
from ..roles.police import Police
from ..roles.search import Search
from ..sdk import Agent, Team
from ..talk.fresh import FreshNews
from ..talk.strategy import Strategy


class Greedy(Team):
    def __init__(self, briefing: Briefing, strategy: Strategy | None = None) -> None:
        super().__init__(briefing)
        self.strategy = strategy or FreshNews()
        self.atlas = Atlas(briefing)
        warm_up(self.atlas)

    def agent(self, seat: Seat, seed: int) -> Agent:
        rules, random = self.briefing.rules, Random(seed)
        beliefs, talker = Beliefs(self.atlas, seat), self.strategy.talker(self.atlas, seat, seed)
        if seat.role in CENTRES:
            return Centre(self.briefing, seed, beliefs, talker)
        driver = (Plough if seat.role is Role.POLICE_FORCE else Driver)(beliefs, random)
        duties: list[Duty] = []
        if seat.role is Role.AMBULANCE_TEAM:
            duties.append(Carrier(beliefs, driver))
        if SERVICE_OF[seat.role] is rules.care.diggers:
            duties.append(Digger(beliefs, driver))
        if seat.role is Role.FIRE_BRIGADE and rules.fire.enabled:
            duties.append(FireFighter(beliefs, driver))
        if seat.role is Role.POLICE_FORCE:
            duties.append(Police(beliefs, driver))
        return Platoon(self.briefing, seed, driver, talker, [*duties, Search(beliefs, driver, random)])
