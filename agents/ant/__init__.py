"""The brigades of Sasaoka, which find water as ants find food."""
