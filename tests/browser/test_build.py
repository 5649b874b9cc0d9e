import re
import subprocess
import sys
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tools import site
from tools.host import read_folder
from tools.paths import DIST, ROOT


def test_a_publishers_own_list_is_the_default_and_changes_little_else(app, host, tmp_path):
    (words := tmp_path / "club.txt").write_text("Club words\nCLAM\nMLAC\n")
    site.build(str(words), tmp_path / "site")
    built = read_folder(tmp_path / "site", host.folder)
    renamed = {re.sub(r".*/|-.*", "", path) for path in built.keys() - host.files.keys()}
    assert {"lexicon", "worker", "page"} <= renamed <= {"lexicon", "worker", "page", "part", "view"}
    host.files = built
    assert app.open("rack?letters=cmal").shows("From club.txt").words == ["clam", "mlac"]


def test_serve_prints_a_loopback_address_that_works():
    code = "from tools.serve import serve; from tools.paths import DIST; serve(DIST, 0, lan=False)"
    with subprocess.Popen(
        [sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            with urlopen(f"{address}assets/{next(DIST.glob('assets/*.wasm')).name}") as response:
                assert response.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()


@pytest.mark.parametrize("port", ["80000", "-1", "web"])
def test_a_port_that_cannot_be_is_refused_before_building(port):
    ran = subprocess.run(
        [sys.executable, "build.py", "serve", "--port", port], cwd=ROOT, capture_output=True, text=True
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    assert port in ran.stderr.splitlines()[-1]


def test_credits_is_a_page_with_every_licence(app):
    app.open().page.get_by_role("link", name="Credits").click()
    expect(app.page.get_by_role("heading", name="Third-party notices")).to_be_visible()
    assert "| ---" not in app.page.inner_text("main")
    for name, words in (
        ("mpl-2.0", "Mozilla Public License"),
        ("numpy", "NumPy Developers"),
        ("minilz4", "Curto"),
    ):
        app.page.locator("summary", has_text=name).click()
        assert words in app.page.inner_text("main")
    app.page.get_by_role("link", name="Back to pysolvers").click()
    app.wait("idle")
