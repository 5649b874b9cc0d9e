"""Pictures in each browser engine, since each has its own decoders."""

import base64
import time

from app import BOARD
from PIL import Image, ImageDraw
from test_engines import engine

from tools.pictures import draw_board, draw_screen, on_its_side, saved, scaled

PICK = """(() => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob("%s"), (it) => it.charCodeAt(0))], "picture"));
  const input = document.querySelector("input[name=screenshot]");
  input.files = files.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
})()"""
TILES = "[...document.querySelectorAll('[name=tile]')].map((it) => it.value).join(' ')"
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200)


def test_pictures_are_read_or_refused_with_the_cause(engine_name, playwright, make_app, monkeypatch, host):
    with engine(engine_name, playwright, make_app, monkeypatch) as (go, evaluate):

        def until(expression, text):
            deadline = time.monotonic() + 60
            while text not in evaluate(expression):
                assert time.monotonic() < deadline, (text, evaluate("document.body.innerText"))
                time.sleep(0.1)

        def pick(contents, shown, expression="document.body.innerText"):
            evaluate(PICK % base64.b64encode(contents).decode())
            until(expression, shown)

        go(host.url)
        until("document.body.innerText", "Screenshot")
        pick(saved(draw_screen(BOARD, dark=True, device="mac")), " ".join(BOARD), TILES)
        backwards = BOARD[::-1]
        pick(on_its_side(scaled(draw_board(backwards), 0.5)), " ".join(backwards), TILES)

        pick(HEIC, "HEIC picture")
        pick(b"words", "not a picture")
        pick(saved(Image.new("1", (8000, 8000))), "50 megapixels")
        pick(saved(Image.new("RGB", (400, 800), "white")), "No Quartiles board")
        assert evaluate(TILES) == " ".join(backwards)

        ImageDraw.Draw(covered := draw_board(BOARD)).circle((170, 85), 35, "grey")
        pick(saved(covered), "Check the marked one")
