"""Faults and measures, through the real commands and a bundled team."""

import json

import pytest

from aftershock.kernel.measures import measure

FAULTS = (
    "radio.burst_loss=0.2 radio.jitter=2 radio.collisions=0.05 radio.blackout@8-10=1 radio.jammed@12-14=0.5 "
    "radio.partitions@15-18=2 faults.centres_destroyed@20=0.5 faults.agents_killed@25=0.5"
)


def test_stressed_match_replays_and_accounts_for_every_byte_and_reports_change_nothing(shell):
    def run(settings):
        options = "".join(f" --set {setting}" for setting in settings.split())
        return json.loads(shell.run(f"run tiny --in-process --cycles 30 --json{options}")[0])

    plain, reporting = run(FAULTS), run(f"{FAULTS} report_beliefs=true")
    assert plain["state_hash"] == reporting["state_hash"]
    shell.run(f"verify {reporting['recording']}")

    columns = measure(shell.folder / reporting["recording"])
    lost = {name.removeprefix("lost_"): size for name, size in columns.items() if name.startswith("lost_")}
    assert columns["bytes_delivered"] + sum(lost.values()) == pytest.approx(columns["bytes_offered"])
    assert all(lost[cause] for cause in ("burst", "blackout", "jammed", "partition", "centre_destroyed"))
    assert columns["belief_age_cycles"] > 0
    assert measure(shell.folder / plain["recording"])["belief_age_cycles"] is None
