"""Searches that try every arrangement, and so can prove that there is none."""
