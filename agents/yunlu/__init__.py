"""The parts of the team of Peng et al. (2009)."""
