"""Jigsaws and edge-matching puzzles: assembling any box of pieces, and making new ones."""

from pysolvers.jigsaw.adding import add_piece
from pysolvers.jigsaw.export import Export, export_layout, layout_csv, layout_text
from pysolvers.jigsaw.maker import Made, make_puzzle
from pysolvers.jigsaw.response import Assembly, Hole, Placement, Repair, Spare
from pysolvers.jigsaw.slices import assemble, assemble_steps

__all__ = [
    "Assembly",
    "Export",
    "Hole",
    "Made",
    "Placement",
    "Repair",
    "Spare",
    "add_piece",
    "assemble",
    "assemble_steps",
    "export_layout",
    "layout_csv",
    "layout_text",
    "make_puzzle",
]
