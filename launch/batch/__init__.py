"""Many matches at once: the runner, and the tournaments and sweeps that use it."""
