"""Assembling what can be assembled of a box with pieces lost or mistyped."""
