import csv

import pytest

from aftershock.agents.learned import read_learned
from aftershock.agents.yunlu.lifetime import LifetimeFile
from aftershock.launch.training.course import Course, run_course
from aftershock.protocol.errors import InputError


def test_one_match_teaches_more_than_the_straight_line_knows(tmp_path):
    file, curve = run_course("lifetime", Course(5, 1, tmp_path, print))

    learned = read_learned("lifetime", LifetimeFile, str(file))
    (errors,) = csv.DictReader(curve.read_text().splitlines())
    assert (learned.seed, learned.rounds) == (5, 1)
    assert float(errors["tree_filtered"]) < float(errors["tree_rounded"]) < float(errors["straight"]) / 2


def test_training_does_not_write_over_another_file(tmp_path):
    (tmp_path / "lifetime.json").write_text("my notes")

    with pytest.raises(InputError, match="choose another place"):
        run_course("lifetime", Course(1, 1, tmp_path, print))

    assert (tmp_path / "lifetime.json").read_text() == "my notes"
