"""How agents reach the simulation: seats, turns, and a door for each way in."""
