"""The formats of the league's own server."""
