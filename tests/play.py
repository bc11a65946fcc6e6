"""Driving a simulation by hand."""

import numpy as np

from aftershock.kernel.rubble import blockade_of
from aftershock.kernel.simulation import Simulation
from aftershock.protocol.messages import Decision
from towns import scenario

A, B, C, D = 1001, 1002, 1003, 1004


class Game:
    def __init__(self, *people, **settings):
        self.simulation = Simulation(scenario(*people, **settings))
        self.world = self.simulation.world

    def play(self, actions=None, cycles=1):
        """Give each agent the same action for some cycles; return the last cycle's refusals."""
        for _ in range(cycles):
            self.simulation.step({who: Decision(action) for who, action in (actions or {}).items()})
        return {who: given[0].reason for who, given in self.simulation.record.refusals.items()}

    def sees(self, who):
        return self.simulation.percepts[who]

    def get(self, who, column):
        return getattr(self.world.people, column)[self.world.row_of[who]]

    def set(self, who, **columns):
        for column, value in columns.items():
            getattr(self.world.people, column)[self.world.row_of[who]] = value

    def area_of(self, who):
        return self.world.layout.ids[self.get(who, "area")]

    def block(self, road, left, bottom, right, top):
        corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
        blockade = blockade_of(np.array(corners, float), self.world.debris.new_id(), road)
        self.world.debris.put(blockade)
        return blockade.id

    @property
    def blockades(self):
        return self.world.debris.blockades
