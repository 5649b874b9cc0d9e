import base64
import hashlib
import io
import json

from app import BOARD, TABS, App
from playwright.sync_api import expect

from tools.pictures import draw_screen


def release(host):
    """Publish a release whose page is titled differently and whose styles have a new name."""

    def digest(contents):
        return base64.b64encode(hashlib.sha256(contents).digest())

    [old] = (path for path in host.files if path.endswith(".css"))
    name = old.rpartition("/")[2].encode()
    host.files[f"{host.folder}assets/new.css"] = host.files.pop(old)
    index = host.files[f"{host.folder}index.html"]
    changed = index.replace(name, b"new.css").replace(b"<body>", b'<body id="new">')
    worker = (
        host.files[f"{host.folder}sw.js"].replace(name, b"new.css").replace(digest(index), digest(changed))
    )
    host.files[f"{host.folder}sw.js"] = worker.replace(digest(index)[:12], digest(changed)[:12])
    host.files[f"{host.folder}index.html"] = changed
    host.sent.clear()


def test_features_never_opened_work_with_the_server_gone(make_app, host):
    app = make_app(offline=True).open().offline_ready().shows("Ready to work offline")
    host.stop()
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    draw_screen(BOARD).save(picture := io.BytesIO(), "PNG")
    assert app.upload("screenshot", picture.getvalue()).shows("all five").tiles == BOARD
    app.reload().offline_ready()
    for tab in reversed(TABS):
        assert app.tab(tab).tap("Example").wait().words + app.pieces
    app.page.locator("[data-word=truthfully] .word").click()
    app.shows("with truth")


def test_it_can_be_installed(make_app, host):
    app = make_app(offline=True).open()
    manifest = app.page.context.new_cdp_session(app.page).send("Page.getAppManifest")
    assert not manifest["errors"]
    icons = json.loads(manifest["data"])["icons"]
    assert {"192x192", "512x512"} <= {
        icon["sizes"] for icon in icons if host.folder + icon["src"] in host.files
    }


def test_a_release_is_offered_and_taken_with_nothing_lost(make_app, host):
    app = make_app(offline=True).open("rack", "idle").offline_ready()
    release(host)
    app.reload("idle").shows("A new version is ready").fill("letters", "cmal")
    expect(app.page.locator("#new")).to_have_count(0)
    assert {path.rpartition("/")[2] for path, _ in host.sent} == {"sw.js", "index.html", "new.css"}
    expect(app.tap("Reload").page.locator("#new")).to_have_count(1)
    assert "calm" in app.wait().words


def test_an_old_page_keeps_its_files_until_an_ordinary_reload(make_app, host):
    app = make_app(offline=True).open("rack?letters=cmal").offline_ready()
    release(host)
    old_styles = app.page.locator("link[rel=stylesheet]").evaluate("it => it.href")
    app.reload().shows("A new version is ready")
    host.stop()
    assert app.page.evaluate("url => fetch(url, {cache: 'no-store'}).then(it => it.ok)", old_styles)
    assert "calm" in app.reload().offline_ready().words
    expect(app.page.locator("#new")).to_have_count(1)
    assert not app.page.evaluate("url => caches.match(url)", old_styles)


def test_an_interrupted_update_leaves_the_old_release_working(make_app, host):
    app = make_app(offline=True).open("rack?letters=cmal").offline_ready()
    release(host)
    host.tamper = lambda path, reply: reply._replace(body=reply.body[:-9]) if "new.css" in path else reply
    app.page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise(done => installing.onstatechange = () =>
            installing.state === "redundant" && done());
        }"""
    )
    host.stop()
    assert "calm" in app.reload().words
    expect(app.page.locator("#new")).to_have_count(0)


def test_two_copies_leave_each_other_and_other_apps_alone(make_app, host):
    host.files |= {
        path.replace(host.folder, f"{host.folder}second/"): body for path, body in host.files.items()
    }
    first = make_app(offline=True).open("rack", "idle").fill("letters", "cmal").offline_ready()
    first.page.evaluate("caches.open('another app')")
    second = App(first.page.context.new_page(), f"{host.url}second/").open().offline_ready()
    host.stop()
    expect(second.reload("idle").tab("Rack").field("letters")).to_have_value("")
    assert "dog" in second.fill("letters", "god").wait().words
    assert "calm" in first.reload().words
    assert "another app" in first.page.evaluate("caches.keys()")


def test_a_cleared_cache_is_filled_again(make_app, host):
    app = make_app(offline=True).open("rack?letters=cmal").offline_ready()
    app.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    app.reload().offline_ready()
    host.stop()
    assert "calm" in app.reload().words
