"""The league's logs, and how closely our game follows them."""
