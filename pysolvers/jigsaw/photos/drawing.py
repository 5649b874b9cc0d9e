"""A layout drawn from its pieces' own pixels, for the library and the command. The page draws its own."""

from collections.abc import Sequence

import numpy as np

from pysolvers.core.errors import InputError
from pysolvers.jigsaw.photos.response import PhotoAssembly
from pysolvers.vision.picture import open_picture

SIDE = 140
"""In pixels, unless that would make the drawing larger than `MOST_PIXELS`."""
MOST_PIXELS = 16_000_000
PAPER, GAP, GUESS = "#f4f1ea", "#dcd7cb", "#ffd24a"


def save_drawing(assembly: PhotoAssembly, pictures: Sequence[str], path: str) -> None:
    """Saves the layout with each piece's name on it, and a guess's in yellow. Pictures are opened in turn."""
    from PIL import Image, ImageDraw, ImageFont

    width, height = assembly["size"]
    if not assembly["rows"]:
        raise InputError("No pieces were joined, so there is no layout to save.", "save")
    side = min(SIDE, (MOST_PIXELS / (width * height)) ** 0.5)
    drawing = Image.new("RGB", (round(width * side), round(height * side)), PAPER)
    pen = ImageDraw.Draw(drawing)
    for hole in assembly["holes"]:
        pen.polygon([(x * side, y * side) for x, y in hole["outline"]], GAP, PAPER)
    grids = [assembly["rows"], *assembly["islands"]]
    cells = {cell["name"]: cell for grid in grids for row in grid for cell in row if cell}
    for position, file in enumerate(pictures):
        photograph = Image.fromarray(open_picture(file, "pictures"))
        for piece in assembly["pieces"]:
            if piece["picture"] != position or piece["name"] not in cells:
                continue
            forward = np.vstack([np.reshape(cells[piece["name"]]["transform"], (3, 2)).T * side, [0, 0, 1]])
            outline = np.array(piece["outline"]) @ forward[:2, :2].T + forward[:2, 2]
            corner = np.floor(outline.min(0))
            size = tuple(np.ceil(outline.max(0) - corner).astype(int).tolist())
            forward[:2, 2] -= corner
            back = np.diag([*photograph.size, 1]) @ np.linalg.inv(forward)
            pixels = photograph.transform(
                size, Image.Transform.AFFINE, back[:2].ravel().tolist(), Image.Resampling.BICUBIC
            )
            mask = Image.new("L", size)
            ImageDraw.Draw(mask).polygon((outline - corner).ravel().tolist(), 255)
            drawing.paste(pixels, (int(corner[0]), int(corner[1])), mask)
            pen.polygon(outline.ravel().tolist(), outline="#333")
    font = ImageFont.load_default(side / 6)
    for name, cell in cells.items():
        x, y = cell["center"]
        colour, label = ("white", name) if cell["sure"] else (GUESS, f"{name}?")
        pen.text((x * side, y * side), label, colour, font, "mm", stroke_width=2, stroke_fill="black")
    try:
        drawing.save(path)
    except (OSError, ValueError, KeyError) as error:
        reason = getattr(error, "strerror", None) or "its name must end in .png or .jpg"
        raise InputError(f"The picture cannot be saved: {reason.lower()}.", "save") from None
