"""The slots of a team file, and the bundled parts for each. To add a part, name it here."""

from typing import NamedTuple


class Slot(NamedTuple):
    """Classes are given as `module:attribute` within `aftershock.agents`, so none is imported early."""

    base: str
    parts: dict[str, str]
    """The first is what `greedy` uses."""


SLOTS = {
    "beliefs": Slot("beliefs:Beliefs", {"latest": "beliefs:Beliefs"}),
    "strategy": Slot(
        "talk.strategy:Strategy",
        {
            "fresh": "talk.fresh:Fresh",
            "silent": "talk.baselines:Silent",
            "flood": "talk.baselines:Flood",
            "gossip": "talk.gossip:Gossip",
            "centre": "talk.centre:ByCentre",
            "leader": "talk.leader:ByLeader",
        },
    ),
    "routing": Slot("navigation.router:Router", {"a-star": "navigation.router:Router"}),
    "driving": Slot("navigation.driver:Driver", {"sidestep": "navigation.driver:Driver"}),
    "ploughing": Slot("navigation.driver:Driver", {"lane": "navigation.plough:Plough"}),
    "coordination": Slot("roles.coordination:Coordination", {"priority": "roles.coordination:Coordination"}),
    "orders": Slot(
        "roles.orders:Orders", {"none": "roles.orders:Orders", "nearest": "roles.orders:NearestOrders"}
    ),
    "search": Slot("roles.duty:Duty", {"sectors": "roles.search:Search"}),
    "digging": Slot("roles.duty:Duty", {"nearest": "roles.digger:Digger"}),
    "carrying": Slot("roles.duty:Duty", {"nearest": "roles.carrier:Carrier"}),
    "clearing": Slot("roles.duty:Duty", {"nearest": "roles.police:Police"}),
    "firefighting": Slot("roles.duty:Duty", {"nearest": "roles.fire_fighter:FireFighter"}),
}
