"""A policy that any difference in any observation would derail."""

from zlib import crc32

import numpy as np

from aftershock.agents.rl import ACTIONS, Lineup, PolicyTeam

# Or chance would seldom bring a platoon to a victim.
KEENNESS = [3 if name.startswith(("go_person_0", "load")) else 1 for name in ACTIONS]


def act(seen):
    rng = np.random.default_rng(crc32(seen["observation"].tobytes()))
    acts, *others = (mask * rng.random(len(mask)) for mask in seen["action_mask"])
    return [draws.argmax() for draws in (acts * KEENNESS, *others)]


class Dice(PolicyTeam):
    lineup = Lineup(("fire_brigade", "police_force", "fire_station"), "greedy", message_bytes=2)

    def policy(self, seat, seed):
        return act
