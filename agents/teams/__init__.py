"""The bundled teams' names. `aftershock --help` lists them, so nothing heavy is imported here."""

from ..recipe import bundled_files

CLASSES = {"idle": "aftershock.agents.teams.idle:Idle"}
BUNDLED = sorted((*CLASSES, *bundled_files()))
DEFAULT_TEAM = "vanguard"
