"""Importing OpenStreetMap extracts. Lengths are metres east and north of the extract's middle."""
