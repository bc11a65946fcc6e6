from aftershock.agents.atlas import Atlas
from aftershock.agents.news import Victims
from aftershock.agents.registry import load_team
from aftershock.protocol.city import Role
from aftershock.protocol.messages import Percept
from play import Game

HOUSE = 11


def test_older_hearsay_does_not_replace_newer():
    briefing = Game((Role.AMBULANCE_TEAM, 1)).simulation.briefing
    beliefs = load_team("greedy")(briefing).agent(briefing.seats[0], 1).beliefs

    beliefs.update(Percept(20, None), [Victims(15, HOUSE, 2, 0), Victims(10, HOUSE, 0, 0)])
    assert beliefs.victims == {HOUSE: Victims(15, HOUSE, 2, 0)}

    beliefs.update(Percept(21, None), [Victims(18, HOUSE, 0, 0), Victims(15, HOUSE, 2, 0)])
    assert beliefs.victims == {}
    assert beliefs.hearsay == [Victims(18, HOUSE, 0, 0)]


def test_a_service_shares_out_every_home_once():
    atlas = Atlas(Game(*[(Role.POLICE_FORCE, road) for road in (1, 1, 4, 6)]).simulation.briefing)

    assert sorted(home for sector in atlas.sectors.values() for home in sector) == list(atlas.homes)
    assert all(len(sector) for sector in atlas.sectors.values())
