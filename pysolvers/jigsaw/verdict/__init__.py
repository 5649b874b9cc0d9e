"""Choosing the cheapest explanation of a box: complete, mistyped, short of pieces, or under other rules."""
