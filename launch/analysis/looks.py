"""How things look, in the page and in pictures alike.

Things of one group differ in lightness or shape as well as in hue, for colour-blind readers.
"""

from msgspec import Struct

from ...protocol.city import Role
from ...protocol.entities import BURNING, BURNT_OUT, FULL_HP, Building, Person

BACKGROUND, INK = "#0b1017", "#e8eef6"
BURNING_LOOKS = ("heating", "burning", "inferno")
_WATER_DAMAGE = 4
_COLLAPSED = 51
_HURT_HP, _CRITICAL_HP = 0.75 * FULL_HP, 0.35 * FULL_HP


class Look(Struct, frozen=True):
    group: str
    label: str
    colour: str
    shape: str = "area"
    letter: str = ""


LOOKS = {
    "intact": Look("Buildings", "intact", "#31465f"),
    "damaged": Look("Buildings", "damaged", "#555c69"),
    "collapsed": Look("Buildings", "collapsed", "#76736d"),
    "heating": Look("Buildings", "catching fire", "#ffe680"),
    "burning": Look("Buildings", "burning", "#ffa023"),
    "inferno": Look("Buildings", "inferno", "#d9381e"),
    "wet": Look("Buildings", "soaked", "#2f62c4"),
    "put_out": Look("Buildings", "put out", "#6cb9e0"),
    "burnt_out": Look("Buildings", "burnt out", "#2a100a"),
    "road": Look("Streets", "road", "#202b39"),
    "blockade": Look("Streets", "blockade", "#9a72d0"),
    "hydrant": Look("Streets", "hydrant", "#7fd8ff", "diamond"),
    "ambulance_team": Look("Platoons", "ambulance team", "#ffffff", "cross"),
    "fire_brigade": Look("Platoons", "fire brigade", "#ff6b3d", "triangle"),
    "police_force": Look("Platoons", "police force", "#4db2ff", "square"),
    "healthy": Look("Civilians", "healthy", "#9af5d2", "circle"),
    "hurt": Look("Civilians", "hurt, under 75%", "#e6ad1e", "circle"),
    "critical": Look("Civilians", "critical, under 35%", "#e0368c", "circle"),
    "dead": Look("Civilians", "dead", "#c3c9d2", "x"),
    "buried": Look("Civilians", "buried", "#e8eef6", "ring"),
    "refuge": Look("Places", "refuge", "#2fd39a", "badge", "R"),
    "ambulance_centre": Look("Places", "ambulance centre", "#ffffff", "badge", "A"),
    "fire_station": Look("Places", "fire station", "#ff6b3d", "badge", "F"),
    "police_office": Look("Places", "police office", "#4db2ff", "badge", "P"),
    "gas_station": Look("Places", "gas station", "#f0e442", "badge", "G"),
}


def building_look(building: Building) -> str:
    if building.fieryness in BURNING:
        return BURNING_LOOKS[BURNING.index(building.fieryness)]
    if building.fieryness:
        return {_WATER_DAMAGE: "wet", BURNT_OUT: "burnt_out"}.get(building.fieryness, "put_out")
    if building.brokenness:
        return "collapsed" if building.brokenness >= _COLLAPSED else "damaged"
    return "intact"


def person_look(person: Person) -> str:
    if person.hp <= 0:
        return "dead"
    if person.role is not Role.CIVILIAN:
        return person.role.value
    return "healthy" if person.hp >= _HURT_HP else "hurt" if person.hp >= _CRITICAL_HP else "critical"
