"""The app's icons: four tiles, one of them found."""

from PIL import Image, ImageDraw, ImageFont

from tools.paths import NODE_MODULES, WEB

SIZES = (32, 180, 192, 512)
TILES = (("s", "#fffaf0"), ("ol", "#fffaf0"), ("v", "#fffaf0"), ("e", "#ffc94d"))


def build() -> None:
    icon = Image.new("RGB", (1024, 1024), "#4636c9")
    draw = ImageDraw.Draw(icon)
    font = ImageFont.truetype(NODE_MODULES / "@fontsource/inter/files/inter-latin-800-normal.woff", 200)
    # The tiles stay inside the circle that a launcher may crop the icon to.
    for at, (letters, colour) in enumerate(TILES):
        x, y = 204 + at % 2 * 320, 204 + at // 2 * 320
        draw.rounded_rectangle((x, y, x + 296, y + 296), 64, colour)
        draw.text((x + 148, y + 212), letters, "#241c63", font, "ms")
    for size in SIZES:
        small = icon.resize((size, size), Image.Resampling.LANCZOS).quantize(64)
        small.save(WEB / f"static/icon-{size}.png", optimize=True)
