"""Jigsaws and edge-matching puzzles: assembling any box of pieces, and making new ones."""

from pysolvers.jigsaw.assembly import assemble, assemble_steps
from pysolvers.jigsaw.maker import Made, make_puzzle
from pysolvers.jigsaw.report.export import Export, export_layout, layout_csv, layout_text
from pysolvers.jigsaw.report.response import Assembly, Hole, Placement, Repair, Spare
from pysolvers.jigsaw.text.adding import add_piece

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
