from itertools import islice, product

import numpy as np
import pytest

from aftershock.agents.methods.genetic import evolve
from aftershock.agents.methods.neural import Network, parameter_count
from aftershock.agents.methods.ratio import TERMS, WEIGHTS, Ratio, fit_thresholds, ratios


def shots(random, count):
    cases = random.uniform(0.05, 1, (count, TERMS))
    return cases, ratios((7, 2, 3, 9), cases) * random.lognormal(0, 0.15, count) > 0.75


def fitness_of(evaluator, cases, succeeded):
    agreement = evaluator.verdicts(cases) * np.where(succeeded, 1, -1)
    return np.mean((agreement > 0) - 4.0 * (agreement < 0))


def test_between_the_thresholds_there_is_no_verdict():
    cases = np.array([[1, 0, 4, 0], [1, 1, 2, 1], [0, 3, 0, 1], [1, 0, 0, 0]], float)

    assert Ratio((1, 2, 1, 1), 0.5, 2.0).verdicts(cases).tolist() == [-1, 0, 1, 1]


@pytest.mark.parametrize("seed", range(20))
def test_no_pair_of_thresholds_is_fitter(seed):
    random = np.random.default_rng(seed)
    cases, succeeded = random.integers(0, 3, (9, TERMS)).astype(float), random.random(9) < seed / 19

    evaluator, fitness = fit_thresholds((1, 2, 3, 1), cases, succeeded, 4.0)

    values = ratios(evaluator.weights, cases)
    cuts = np.unique(np.r_[values - 1e-3, values + 1e-3])
    rivals = [Ratio(evaluator.weights, low, high) for low, high in product(cuts, cuts) if low <= high]
    assert fitness == pytest.approx(fitness_of(evaluator, cases, succeeded))
    assert fitness == pytest.approx(max(fitness_of(rival, cases, succeeded) for rival in rivals))


def test_evolution_is_as_fit_as_the_best_of_all_chromosomes():
    cases, succeeded = shots(np.random.default_rng(1), 120)
    fitness = {g: fit_thresholds(g, cases, succeeded, 4.0)[1] for g in product(WEIGHTS, repeat=TERMS)}

    runs = [islice(evolve(fitness.get, TERMS, WEIGHTS, np.random.default_rng(s)), 31) for s in range(10)]

    curves = np.array([[fitness[genes] for genes in run] for run in runs])
    assert (np.diff(curves) >= 0).all()
    assert curves[:, 0].mean() < curves[:, -1].mean()
    assert curves[:, -1].max() == max(fitness.values())
    assert curves[:, -1].min() >= max(fitness.values()) - 0.05


@pytest.mark.parametrize("inputs", [1, 4, 10])
def test_gradient_matches_central_differences(inputs):
    random = np.random.default_rng(inputs)
    network, cases, targets = Network.drawn(inputs, random), random.normal(size=(7, inputs)), random.random(7)

    def error(shift):
        return np.mean((Network(network.parameters + shift, inputs)(cases) - targets) ** 2)

    slopes = [(error(step) - error(-step)) / 2e-5 for step in 1e-5 * np.eye(parameter_count(inputs))]
    assert len(slopes) == 10 * inputs + 83
    assert network.gradient(cases, targets) == pytest.approx(slopes, abs=1e-6)


def test_network_beats_the_majority_on_unseen_cases_that_no_line_separates():
    random = np.random.default_rng(1)
    seen, unseen = random.normal(size=(2, 300, 2))
    network = Network.drawn(2, random)

    list(islice(network.descend(seen, 1.0 * (seen.prod(axis=1) > 0), 0.03, 0.0), 300))

    truth = unseen.prod(axis=1) > 0
    assert np.mean((network(unseen) > 0.5) == truth) > 0.9 > 0.6 > max(truth.mean(), 1 - truth.mean())
