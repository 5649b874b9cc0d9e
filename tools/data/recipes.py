"""Rebuilds every committed data file from the packages that it comes from."""

from tools.data import icons, letters, pairs, words


def build() -> None:
    # The word list goes first: the word pairs are cut to it.
    for recipe in words, pairs, letters, icons:
        print(f"Building {recipe.__name__.rpartition('.')[2]}...", flush=True)
        recipe.build()
