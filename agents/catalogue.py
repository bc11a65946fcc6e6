"""The slots of a team file, and the bundled parts for each. To add a part, name it here."""

from typing import NamedTuple


class Slot(NamedTuple):
    """Classes are given as `module:attribute` within `aftershock.agents`, so none is imported early."""

    base: str
    parts: dict[str, str]
    """The first is what `greedy` uses."""


SLOTS = {
    "beliefs": Slot(
        "beliefs:Beliefs",
        {
            "latest": "beliefs:Beliefs",
            "predictive": "yunlu.world_model:PredictiveBeliefs",
            "surveying": "vanguard.beliefs:Surveying",
            "watchful": "vanguard.watch:Watchful",
        },
    ),
    "strategy": Slot(
        "talk.strategy:Strategy",
        {
            "fresh": "talk.fresh:Fresh",
            "silent": "talk.baselines:Silent",
            "flood": "talk.baselines:Flood",
            "gossip": "talk.gossip:Gossip",
            "centre": "talk.centre:ByCentre",
            "leader": "talk.leader:ByLeader",
            "contention": "decentral.contention:Contention",
            "priced": "vanguard.priced:Priced",
            "attentive": "vanguard.attentive:Attentive",
        },
    ),
    "roadmap": Slot(
        "navigation.roadmap:Roadmap",
        {
            "straight": "navigation.roadmap:Roadmap",
            "simplified": "navigation.roadmap:SimplifiedRoadmap",
            "rough": "vanguard.roadmap:RoughRoadmap",
        },
    ),
    "lifetime": Slot(
        "roles.lifetime:Lifetime",
        {
            "straight": "roles.lifetime:Lifetime",
            "tree": "yunlu.lifetime:ByTree",
            "c45": "yunlu.lifetime:ByC45",
            "adaboost": "yunlu.lifetime:ByAdaBoost",
            "bayes": "yunlu.lifetime:ByBayes",
            "vote": "yunlu.lifetime:Vote",
        },
    ),
    "routing": Slot(
        "navigation.router:Router",
        {
            "a-star": "navigation.router:Router",
            "rags": "navigation.risk:RiskAware",
            "sectors": "navigation.crossings:BySector",
        },
    ),
    "driving": Slot(
        "navigation.driver:Driver",
        {"sidestep": "navigation.driver:Driver", "bold": "vanguard.driving:BoldDriver"},
    ),
    "ploughing": Slot("navigation.driver:Driver", {"lane": "navigation.plough:Plough"}),
    "coordination": Slot(
        "roles.coordination:Coordination",
        {
            "priority": "roles.coordination:Coordination",
            "fuzzy-q": "yunlu.layers:Layers",
            "options": "axiom.skills:Skills",
            "meetings": "decentral.meeting:Meetings",
            "scouts": "vanguard.scouts:Scouts",
        },
    ),
    "orders": Slot(
        "roles.orders:Orders", {"none": "roles.orders:Orders", "nearest": "roles.orders:NearestOrders"}
    ),
    "search": Slot(
        "roles.duty:Duty",
        {
            "sectors": "roles.search:Search",
            "viewpoints": "yunlu.viewpoints:ViewpointSearch",
            "likeliest": "vanguard.search:LikeliestSearch",
        },
    ),
    "digging": Slot(
        "roles.duty:Duty",
        {
            "nearest": "roles.digger:Digger",
            "urgent": "yunlu.rescue:UrgentDigger",
            "neural": "axiom.survival:NeuralDigger",
            "scheduled": "vanguard.digger:ScheduledDigger",
            "triage": "vanguard.triage:TriageDigger",
        },
    ),
    "carrying": Slot(
        "roles.duty:Duty",
        {
            "nearest": "roles.carrier:Carrier",
            "urgent": "yunlu.rescue:UrgentCarrier",
            "timely": "vanguard.carrier:TimelyCarrier",
        },
    ),
    "handover": Slot(
        "roles.duty:Duty", {"none": "roles.handover:Handover", "commit": "axiom.handover:RequestCommit"}
    ),
    "clearing": Slot(
        "roles.duty:Duty",
        {
            "nearest": "roles.police:Police",
            "sectors": "yunlu.police:SectorPolice",
            "matched": "vanguard.police:MatchedPolice",
        },
    ),
    "firefighting": Slot(
        "roles.duty:Duty",
        {
            "nearest": "roles.fire_fighter:FireFighter",
            "zones": "yunlu.brigade:Brigade",
            "genetic": "axiom.attack:GeneticBrigade",
            "ant": "ant.brigade:AntBrigade",
            "forecast": "vanguard.brigade:ForecastBrigade",
        },
    ),
}
