"""Rebuilds every committed data file from the packages that it comes from."""

from tools.data import icons, languages, leaves, letters, pairs, words


def build() -> None:
    for recipe in words, languages, pairs, leaves, letters, icons:
        print(f"Building {recipe.__name__.rpartition('.')[2]}...", flush=True)
        recipe.build()
