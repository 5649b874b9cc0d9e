"""Tells ink from paper in each cell, whatever their colours."""

import numpy as np

from pysolvers.vision.arrays import Floats

INK = 0.5
"""Above this a pixel is ink."""
_SPECK = 3
"""So many pixels may be stronger than the ink, by noise."""


def ink_of(shades: Floats, papers: Floats, middle: tuple[slice, slice], faintest: float) -> Floats:
    """Each cell from 0, for its paper, to 1, for the colour in its middle that is furthest from that.

    Other colours count by how far they lie in the ink's direction, so they may be below 0. A cell is all 0
    if its ink is less than `faintest` shades from its paper.
    """
    away = shades - papers[:, None, None]
    central = away[:, *middle].reshape(len(away), -1, away.shape[-1])
    strengths = np.einsum("npc,npc->np", central, central)
    strongest = np.argpartition(strengths, -_SPECK - 1)[:, -_SPECK - 1]
    colours = central[np.arange(len(away)), strongest]
    inked = np.abs(colours).max(1, keepdims=True) >= faintest
    scales = inked * colours / np.maximum((colours * colours).sum(1, keepdims=True), 1)
    ink: Floats = np.einsum("nyxc,nc->nyx", away, scales)
    return ink


def stains_of(shades: Floats, papers: Floats, inks: Floats) -> Floats:
    """How many shades each pixel is from every mixture of its cell's paper and ink."""
    away, inks = shades - papers[:, None, None], np.clip(inks, 0, 1)
    weights = np.maximum(np.einsum("nyx,nyx->n", inks, inks), 1)
    colours = np.einsum("nyxc,nyx->nc", away, inks) / weights[:, None]
    rest = away - inks[..., None] * colours[:, None, None]
    stains: Floats = np.sqrt(np.einsum("nyxc,nyxc->nyx", rest, rest))
    return stains
