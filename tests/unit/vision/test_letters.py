from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from pysolvers.vision.letters import read, to_strip
from pysolvers.vision.network import BLOT, CAPITALS, DIGITS, SMALL, shapes
from tools.data.letters import notices
from tools.data.letters.lines import made_line
from tools.data.letters.training import gradient, train
from tools.fonts import LEARNED, UNSEEN, font
from tools.paths import LICENSES


def strip(text, family, weight=600, body="H"):
    face = font(30, weight, family)
    image = Image.new("L", (round(face.getlength(text)) + 10, 60))
    ImageDraw.Draw(image).text((5, 40), text, 255, face, anchor="ls")
    return to_strip(np.asarray(image) / 255, 40, -face.getbbox(body, anchor="ls")[1])


@pytest.mark.parametrize("family", UNSEEN)
@pytest.mark.parametrize("weight", [450, 750])
@pytest.mark.parametrize(
    ("symbols", "body", "texts"),
    [
        (
            SMALL,
            "x",
            ["abc", "def", "ghi", "jkl", "mno", "pqr", "stu", "vwx", "yz", "rn", "mm", "ll", "ill", "ff"],
        ),
        (CAPITALS, "H", [*CAPITALS, "CH", "LL", "RR"]),
        (DIGITS, "H", [*DIGITS, "10"]),
    ],
    ids=["small", "capitals", "digits"],
)
def test_every_symbol_is_read_in_fonts_that_were_not_learned(family, weight, symbols, body, texts):
    assert family not in LEARNED
    readings = read([strip(text, family, weight, body) for text in texts], symbols)
    # A zero with a stroke through it may look more like a blot.
    assert [next(text for text, _ in each if BLOT not in text) for each in readings] == texts


def test_what_is_no_letter_is_a_blot_and_paper_is_nothing():
    disc = np.hypot(*np.indices((20, 20)) - 9.5) < 5.5
    readings = read([disc * 1.0, strip("@", "mulish"), np.zeros((20, 12)), np.zeros((20, 0))], CAPITALS)
    assert [each[0].text for each in readings] == [BLOT, BLOT, "", ""]


def test_the_gradient_is_the_slope_of_the_loss():
    rng, lines = np.random.default_rng(0), [made_line(Random(seed)) for seed in range(2)]
    weights = [rng.standard_normal(shape) / shape[0] ** 0.5 for shape in shapes()]
    loss, slopes = gradient(weights, lines)
    for at, slope in enumerate(slopes):
        step = 1e-7 * rng.standard_normal(slope.shape)
        moved, _ = gradient([*weights[:at], weights[at] + step, *weights[at + 1 :]], lines)
        assert moved - loss == pytest.approx((slope * step).sum(), rel=0.01)


def test_the_recipe_is_seeded_and_its_fonts_are_credited():
    assert all(map(np.array_equal, train(1, steps=3), train(1, steps=3)))
    assert (LICENSES / "fonts.txt").read_text(encoding="utf-8") == notices()
