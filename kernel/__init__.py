"""The world, its simulators, and the doors through which agents reach it."""
