"""The numbers by which the league names its messages, components, entities and properties."""

from enum import IntEnum

from ..city import CENTRE_IN, AreaKind, Role


class Urn(IntEnum):
    """Messages."""

    SK_CONNECT = 0x105
    KS_CONNECT_ERROR = 0x109
    VK_CONNECT = 0x10D
    KV_CONNECT_ERROR = 0x110
    AK_CONNECT = 0x112
    AK_ACKNOWLEDGE = 0x113
    KA_CONNECT_OK = 0x114
    KA_CONNECT_ERROR = 0x115
    KA_SENSE = 0x116
    SHUTDOWN = 0x117
    REST = 0x1301
    MOVE = 0x1302
    LOAD = 0x1303
    UNLOAD = 0x1304
    SAY = 0x1305
    TELL = 0x1306
    EXTINGUISH = 0x1307
    RESCUE = 0x1308
    CLEAR = 0x1309
    CLEAR_AREA = 0x130A
    SUBSCRIBE = 0x130B
    SPEAK = 0x130C


COMPONENTS = {
    "request_id": (0x201, "number"),
    "agent_id": (0x202, "id"),
    "version": (0x203, "number"),
    "name": (0x204, "text"),
    "requested_types": (0x205, "numbers"),
    "reason": (0x20A, "text"),
    "entities": (0x20B, "entities"),
    "config": (0x20D, "config"),
    "time": (0x20E, "number"),
    "updates": (0x20F, "changes"),
    "hearing": (0x210, "messages"),
    "target": (0x1401, "id"),
    "x": (0x1402, "number"),
    "y": (0x1403, "number"),
    "water": (0x1404, "number"),
    "path": (0x1405, "ids"),
    "data": (0x1406, "raw"),
    "channel": (0x1407, "number"),
    "channels": (0x1408, "numbers"),
}
"""Each component's number, and the member of `Component` that holds its value."""

BLOCKADE = 0x1103
AREA_URNS = {
    AreaKind.ROAD: 0x1102,
    AreaKind.BUILDING: 0x1104,
    AreaKind.REFUGE: 0x1105,
    AreaKind.HYDRANT: 0x1106,
    AreaKind.GAS_STATION: 0x1107,
    AreaKind.FIRE_STATION: 0x1108,
    AreaKind.AMBULANCE_CENTRE: 0x1109,
    AreaKind.POLICE_OFFICE: 0x110A,
}
PERSON_URNS = {
    Role.CIVILIAN: 0x110B,
    Role.FIRE_BRIGADE: 0x110C,
    Role.AMBULANCE_TEAM: 0x110D,
    Role.POLICE_FORCE: 0x110E,
}
AREA_KINDS = {urn: kind for kind, urn in AREA_URNS.items()}
PERSON_ROLES = {urn: role for role, urn in PERSON_URNS.items()}
SEAT_URNS = {role: urn for role, urn in PERSON_URNS.items() if role is not Role.CIVILIAN} | {
    role: AREA_URNS[kind] for kind, role in CENTRE_IN.items()
}
SEAT_ROLES = {urn: role for role, urn in SEAT_URNS.items()}

PROPERTIES = {
    "x": 0x1206,
    "y": 0x1207,
    "blockades": 0x1208,
    "repair_cost": 0x1209,
    "floors": 0x120A,
    "attributes": 0x120B,
    "ignition": 0x120C,
    "fieryness": 0x120D,
    "brokenness": 0x120E,
    "code": 0x120F,
    "ground_area": 0x1210,
    "total_area": 0x1211,
    "apexes": 0x1212,
    "edges": 0x1213,
    "position": 0x1214,
    "direction": 0x1215,
    "history": 0x1216,
    "stamina": 0x1217,
    "hp": 0x1218,
    "damage": 0x1219,
    "buriedness": 0x121A,
    "travel_distance": 0x121B,
    "water": 0x121C,
    "temperature": 0x121D,
    "importance": 0x121E,
    "capacity": 0x121F,
    "beds": 0x1220,
    "occupied_beds": 0x1221,
    "refill_capacity": 0x1222,
    "waiting": 0x1223,
}
