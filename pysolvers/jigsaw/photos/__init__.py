"""A real jigsaw from photographs of its pieces. Of the jigsaw's packages, only this needs numpy."""

from pysolvers.jigsaw.photos.drawing import save_drawing
from pysolvers.jigsaw.photos.example import example_photo
from pysolvers.jigsaw.photos.requests import (
    assemble_photos,
    assemble_photos_steps,
    read_photo,
    read_photo_steps,
)
from pysolvers.jigsaw.photos.response import PhotoAssembly, PhotoReading

__all__ = [
    "PhotoAssembly",
    "PhotoReading",
    "assemble_photos",
    "assemble_photos_steps",
    "example_photo",
    "read_photo",
    "read_photo_steps",
    "save_drawing",
]
