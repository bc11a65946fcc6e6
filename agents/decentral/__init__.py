"""Parts that follow the solution of a Dec-POMDP. It is worked out before the match, for the whole team."""
