"""Finite-horizon Dec-POMDPs: the model, its file format, and two solvers. See docs/dec-pomdp.md."""
