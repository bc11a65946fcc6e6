"""The parts that only `vanguard` has."""
