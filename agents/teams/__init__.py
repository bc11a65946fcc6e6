"""The bundled teams. `agents.registry` names them."""
