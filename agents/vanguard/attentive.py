"""Under say and tell a brigade hears four messages a cycle. These should be of fire, and from beside it."""

from collections.abc import Iterable

from msgspec.structs import replace

from ...protocol.city import SERVICE_OF, Service
from ...protocol.messages import Decision, Percept, Speak
from ..atlas import Atlas
from ..mind import Mind, Part
from ..news import Barred, Doused, Fire, Hose, News, Suspect, Vacancy, Victims
from ..talk.leader import ByLeader
from ..talk.outlets import Outlet
from .heat import fights_fire
from .priced import Priced

FIRST_FIRE_CYCLES = 12


class Attentive(ByLeader):
    @classmethod
    def for_match(cls, atlas: Atlas) -> type[Part]:
        return cls if atlas.rules.comms.say_tell and fights_fire(atlas.rules) else Priced.for_match(atlas)

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._fights = SERVICE_OF[self.seat.role] is Service.FIRE
        self._places = {seat: mind.beliefs.last_place(seat) for seat in self.platoons}
        self._ours: set[News] = set()

    @property
    def _is_busy(self) -> bool:
        beliefs = self.mind.beliefs
        return self._fights and self.has_radio and bool(beliefs.fires or beliefs.cycle < FIRST_FIRE_CYCLES)

    def hear(self, percept: Percept) -> list[News]:
        items = super().hear(percept)
        if self._fights and self.is_centre:
            index = self.atlas.seat_index
            told = self.understood(percept)
            self._ours = {
                news for heard, items in told if index[heard.sender] in self._places for news in items
            }
        elif self._fights:
            self._places.update((news.subject, news.area) for news in items if isinstance(news, Hose))
        return items

    def relayed(self, outlet: Outlet) -> Iterable[News]:
        """What other services have found of victims would only crowd out the news of fire."""
        if self._is_busy and not self.is_centre and not self.centre_serves and not outlet.is_voice:
            return [news for news in self.mind.beliefs.hearsay if isinstance(news, Fire | Doused | Hose)]
        items = super().relayed(outlet)
        if not (self._is_busy and self.is_centre):
            return items
        return [
            n for n in items if n in self._ours or not isinstance(n, Victims | Suspect | Barred | Vacancy)
        ]

    def compose(self, outlet: Outlet) -> Iterable[Speak]:
        """A brigade that both said and told would take two of its neighbour's four."""
        if outlet.is_voice and self._is_busy and not self.mind.driver.blocked:
            return ()
        if self._is_busy and not self.is_centre:
            # With the station lost, leaders' turns would be too slow: everyone passes on the news of fire.
            return self.message(outlet)
        return super().compose(outlet)

    def speak(self) -> Decision:
        decision, beliefs, seats = super().speak(), self.mind.beliefs, self.atlas.seats
        if self.is_centre or not self._is_busy or beliefs.cycle < self.atlas.rules.first_active_cycle:
            return decision
        nearest = sorted(
            self._places, key=lambda seat: self.atlas.distance_mm(self._places[seat], beliefs.area)
        )
        others = [seats[seat].id for seat in nearest if seats[seat] is not self.seat]
        if not self.centre_serves:
            # Only a voice can then bring word from another service, and only a far brigade of far fires.
            del others[self.comms.hear_limit - 2 :]
        self._listening = (*self.centres, *others)
        return replace(decision, listen_first=self._listening)
