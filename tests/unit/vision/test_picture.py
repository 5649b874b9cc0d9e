import numpy as np
import pytest
from PIL import Image, ImageFile

from pysolvers.core.errors import InputError
from pysolvers.vision.picture import WORKING_PIXELS, open_picture, shrunk
from tools.pictures import on_its_side, saved

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200)


@pytest.fixture
def opened(tmp_path):
    def opened(contents):
        (path := tmp_path / "picture").write_bytes(contents)
        return open_picture(str(path), "picture")

    return opened


def pam(width, height):
    return f"P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n".encode()


def dark_on_the_left():
    image = Image.new("RGB", (64, 32), "white")
    image.paste("black", (0, 0, 32, 32))
    return image


FILES = {
    "png": saved,
    "palette": lambda image: saved(image.convert("P")),
    "16 bits": lambda image: saved(Image.fromarray(np.asarray(image)[..., 0].astype("u2") * 250 + 1000)),
    "cmyk": lambda image: saved(image.convert("CMYK"), "JPEG"),
    "webp": lambda image: saved(image, "WEBP"),
    "transparent": lambda image: saved(
        Image.merge("LA", [Image.new("L", image.size), image.convert("L").point(lambda shade: 255 - shade)])
    ),
    "turned by a camera": on_its_side,
    "the page's": lambda image: pam(*image.size) + image.convert("RGBA").tobytes(),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_gives_the_same_picture(opened, kind):
    picture = opened(FILES[kind](dark_on_the_left()))
    assert picture.shape == (32, 64, 3)
    assert picture[:, :28].max() < 10
    assert picture[:, 36:].min() > 245


def test_a_large_picture_is_scaled_down(opened):
    height, width, _ = opened(saved(Image.new("L", (4000, 2000)), "JPEG")).shape
    assert width == 2 * height
    assert 0.99 * WORKING_PIXELS < width * height <= WORKING_PIXELS


@pytest.mark.parametrize("side", [7_100, 20_000])
def test_a_picture_over_the_limit_is_refused_before_it_is_decoded(opened, monkeypatch, side):
    contents = saved(Image.new("1", (side, side)), compress_level=1)
    monkeypatch.setattr(ImageFile.ImageFile, "load", pytest.fail)
    for file in contents, pam(side, side):
        with pytest.raises(InputError, match="50 megapixels"):
            opened(file)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (HEIC, "HEIC.*PNG or JPEG"),
        (saved(Image.effect_noise((99, 99), 50))[:500], "damaged"),
        (pam(5, 5) + bytes(7), "damaged"),
        (b"azz th ss", "not a picture"),
        (b"", "not a picture"),
    ],
    ids=["heic", "cut png", "cut pam", "text", "empty"],
)
def test_a_file_that_cannot_be_decoded_says_why(opened, contents, cause):
    with pytest.raises(InputError, match=cause):
        opened(contents)


@pytest.mark.parametrize("name", ["absent.png", ".", "a\0b"])
def test_a_path_that_is_no_file_says_so(name):
    with pytest.raises(InputError, match="cannot be read"):
        open_picture(name, "picture")


def test_shrinking_averages_squares():
    picture = np.random.default_rng(0).integers(256, size=(7, 10, 3), dtype=np.uint8)
    assert np.array_equal(shrunk(picture, 3), picture[:6, :9].reshape(2, 3, 3, 3, 3).sum((1, 3)) // 9)
