"""A network of 10 tanh, 6 logistic and 1 linear neuron, trained by backpropagation on squared error."""

from collections.abc import Iterator
from itertools import count, pairwise

import numpy as np
from scipy.special import expit

from ...protocol.arrays import Floats

LAYERS = (10, 6, 1)
_MOMENTUM, _MEMORY, _LEAST = 0.9, 0.999, 1e-8


def parameter_count(inputs: int) -> int:
    return sum((before + 1) * after for before, after in pairwise((inputs, *LAYERS)))


class Network:
    def __init__(self, parameters: Floats, inputs: int) -> None:
        self.parameters = parameters
        self._layers: list[Floats] = []
        """Views of the parameters. A column is a neuron's weights, then its bias."""
        for before, after in pairwise((inputs, *LAYERS)):
            layer, parameters = np.split(parameters, [(before + 1) * after])
            self._layers.append(layer.reshape(before + 1, after))

    @classmethod
    def drawn(cls, inputs: int, random: np.random.Generator) -> "Network":
        return cls(random.normal(0.0, inputs**-0.5, parameter_count(inputs)), inputs)

    def __call__(self, cases: Floats) -> Floats:
        """The output for each row."""
        return self._activities(cases)[-1][:, 0]

    def gradient(self, cases: Floats, targets: Floats) -> Floats:
        """Of the mean squared error, by parameter."""
        *inputs, output = self._activities(cases)
        slopes = np.ones(1), 1 - inputs[1] ** 2, inputs[2] * (1 - inputs[2])
        blame, parts = 2 * (output - targets[:, None]) / len(cases), []
        for layer, given, slope in reversed(list(zip(self._layers, inputs, slopes, strict=True))):
            parts.append(np.vstack((given.T @ blame, blame.sum(axis=0))).ravel())
            blame = blame @ layer[:-1].T * slope
        return np.concatenate(parts[::-1])

    def descend(self, cases: Floats, targets: Floats, rate: float, decay: float) -> Iterator[int]:
        """Take Adam's steps on all the cases for ever, and count them. `decay` pulls the parameters to 0."""
        mean, square = np.zeros((2, len(self.parameters)))
        for step in count(1):
            gradient = self.gradient(cases, targets) + decay * self.parameters
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _MEMORY) * (gradient**2 - square)
            spread = np.sqrt(square / (1 - _MEMORY**step)) + _LEAST
            self.parameters -= rate * mean / (1 - _MOMENTUM**step) / spread
            yield step

    def _activities(self, cases: Floats) -> list[Floats]:
        activities = [cases]
        for layer, squash in zip(self._layers, (np.tanh, expit, np.positive), strict=True):
            activities.append(squash(activities[-1] @ layer[:-1] + layer[-1]))
        return activities
