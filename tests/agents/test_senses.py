import numpy as np
import pytest
from msgspec.structs import replace

from aftershock.agents.rl import ACTIONS, Lineup
from aftershock.agents.rl.senses import Pilot, Senses
from aftershock.agents.rl.streets import Streets
from aftershock.kernel.health import Health
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.messages import Heard
from aftershock.protocol.settings import apply_settings
from play import A, B, Game
from towns import CALM, street

REFUGE = 104


class Seated:
    """Seat A of a game, played by the names of actions."""

    def __init__(self, *people, **settings):
        self.game = Game(*people, city=street(8, {REFUGE: AreaKind.REFUGE}), **settings)
        briefing = self.game.simulation.briefing
        self.senses = Senses(briefing, Lineup(messages_heard=2), Streets(briefing.city))
        self.pilot = Pilot(self.senses, next(seat for seat in briefing.seats if seat.id == A))

    def allowed(self):
        mask = self.pilot.observe(self.game.sees(A))["action_mask"][0]
        return {ACTIONS[k] for k in np.flatnonzero(mask)}

    def do(self, name):
        assert name in self.allowed()
        assert not self.game.play({A: self.pilot.decide((ACTIONS.index(name), 0, 0)).action})

    def rows(self, table, percept=None):
        fields, vector = self.senses.fields, self.pilot.observe(percept or self.game.sees(A))["observation"]
        return [dict(zip(fields.columns[table], row, strict=True)) for row in fields.table(vector, table)]


def test_the_compass_offers_only_ways_that_exist_and_leads_along_them():
    seated = Seated((Role.POLICE_FORCE, 1))
    start_x = seated.rows("me")[0]["x"]

    assert {"go_east", "go_west", "go_north"} & seated.allowed() == {"go_east"}
    seated.do("go_east")
    assert seated.game.area_of(A) > 1
    assert seated.rows("me")[0]["x"] > start_x


def test_an_ambulance_can_fetch_someone_to_a_refuge():
    seated = Seated((Role.AMBULANCE_TEAM, 1), (Role.CIVILIAN, 2))
    seated.game.set(B, damage=1)
    seated.game.simulation.simulators[Health].pools[0, 1] = 5
    assert not {"load_0", "unload"} & seated.allowed()

    seated.do("go_person_0")
    seated.do("load_0")
    assert seated.rows("me")[0]["carrying"]
    for _ in range(5):
        if "go_refuge" in seated.allowed():
            seated.do("go_refuge")
    seated.do("unload")

    assert seated.game.area_of(B) == REFUGE


@pytest.mark.parametrize("diggers", ["fire", "ambulance"])
def test_only_the_service_that_digs_under_these_rules_is_offered_to(diggers):
    rules = apply_settings(CALM, {"care.diggers": diggers})
    seated = Seated((Role.FIRE_BRIGADE, 102), (Role.CIVILIAN, 102), rules=rules)
    seated.game.set(B, buriedness=3)
    seated.game.simulation.simulators[Health].pools[0, 1] = 5
    seated.game.play()

    assert ("rescue_0" in seated.allowed()) == (diggers == "fire")
    if diggers == "fire":
        seated.do("rescue_0")
        assert seated.game.get(B, "buriedness") == 2


@pytest.mark.parametrize("column", [{"hp": 0}, {"buriedness": 5}])
def test_the_dead_and_the_buried_can_only_rest(column):
    seated = Seated((Role.FIRE_BRIGADE, 1))
    me = replace(seated.game.sees(A).me, **column)

    acts, outlets, _ = seated.pilot.observe(replace(seated.game.sees(A), me=me))["action_mask"]

    assert np.flatnonzero(acts).tolist() == [0]
    assert outlets[1:].any() == ("buriedness" in column)


def test_a_police_force_in_debris_cannot_go_until_it_has_cut_itself_free():
    seated = Seated((Role.POLICE_FORCE, 1))
    x_mm, y_mm = seated.game.get(A, "place_mm")
    seated.game.block(1, x_mm - 400, y_mm - 1_000, x_mm + 2_000, y_mm + 1_000)
    seated.game.play()

    assert seated.rows("me")[0]["stuck"]
    assert "go_east" not in seated.allowed()
    seated.do("cut_east")
    assert "go_east" in seated.allowed()


def test_messages_of_any_length_and_number_fit_the_same_shape():
    seated = Seated((Role.FIRE_BRIGADE, 1), (Role.POLICE_FORCE, 8))
    heard = (Heard(9, 0, b"Help"), Heard(A, 1, b"me"), Heard(B, 1, b""), *[Heard(B, 1, b"\x80" * 99)] * 9)
    percept = replace(seated.game.sees(A), heard=heard)

    rows = [(row["police_force"], row["length"], row["bit_0"]) for row in seated.rows("heard", percept)]

    assert rows == [(1, 0, 0), (1, 1, 1)]
    assert seated.rows("me", percept)[0]["cries"] == 0.25
