import csv

import pytest
from distributed import LocalCluster

from aftershock.agents.learned import read_learned
from aftershock.agents.registry import load_team
from aftershock.agents.yunlu.lifetime import LifetimeFile
from aftershock.kernel.simulation import Simulation
from aftershock.launch.training.course import Course, run_course
from aftershock.maps.load import load_blueprint
from aftershock.protocol.errors import InputError


def test_one_match_teaches_more_than_the_straight_line_knows(tmp_path):
    file, curve = run_course("lifetime", Course(5, 1, tmp_path, print))

    learned = read_learned("lifetime", LifetimeFile, str(file))
    (errors,) = csv.DictReader(curve.read_text().splitlines())
    assert (learned.seed, learned.rounds) == (5, 1)
    assert float(errors["tree_filtered"]) < float(errors["tree_rounded"]) < float(errors["straight"]) / 2


def test_a_cluster_teaches_what_this_machine_does(tmp_path):
    with LocalCluster(
        n_workers=1, processes=False, dashboard_address="127.0.0.1:0", host="127.0.0.1", protocol="tcp://"
    ) as cluster:
        far = run_course("coordination", Course(2, 1, tmp_path / "far", print, cluster.scheduler_address))
    near = run_course("coordination", Course(2, 1, tmp_path / "near", print))

    assert [path.read_bytes() for path in far] == [path.read_bytes() for path in near]


def test_training_does_not_write_over_another_file(tmp_path):
    (tmp_path / "lifetime.json").write_text("my notes")

    with pytest.raises(InputError, match="choose another place"):
        run_course("lifetime", Course(1, 1, tmp_path, print))

    assert (tmp_path / "lifetime.json").read_text() == "my notes"


@pytest.mark.parametrize(
    ("method", "slot", "learned"),
    [
        ("genetic", "firefighting", lambda part: part.evaluator),
        ("neural", "digging", lambda part: part.prepared.parameters.tolist()),
    ],
)
def test_an_evaluator_that_was_just_trained_is_the_one_that_plays(tmp_path, method, slot, learned):
    file, curve = run_course(method, Course(3, 1, tmp_path, print))

    (row,) = csv.DictReader(curve.read_text().splitlines())
    assert min(int(row["cases"]), int(row["unseen_cases"])) > 0
    briefing = Simulation(load_blueprint("tiny", "classic").draw(1)).briefing
    shipped, own = (
        learned(load_team(f"yunlu+{slot}={method}{option}")(briefing).kinds[slot])
        for option in ("", f"+{slot}.file={file}")
    )
    assert own != shipped
