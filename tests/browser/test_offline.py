import io
import json
import re

from app import BOARD, TABS, App
from playwright.sync_api import expect
from releases import path_of, release, rewrite, until

from tools.host import Network
from tools.pictures import draw_screen
from tools.site import digest

EXTRA = re.compile(r"/(numpy|stock-\w+|fr|es|nl)-")


def test_features_never_opened_work_with_the_server_gone(make_app, host):
    app = make_app(offline=True).open().offline_ready().shows("Works offline")
    host.stop()
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    app.tab("Jigsaw").upload("pieces_file", "é 0 0 1 0\nb -1 0 0 0".encode("cp1252"))
    assert app.shows("Solved").pieces == ["é", "b"]
    app.tap("Clear")
    app.reload("idle").offline_ready()
    for tab in reversed(TABS):
        assert app.tab(tab).tap("Example").wait().words + app.pieces
    app.page.locator("[data-word=truthfully] .word").click()
    app.shows("with truth")


FRENCH = "rack?letters=tahc&language=fr"


def screenshot():
    draw_screen(BOARD).save(picture := io.BytesIO(), "PNG")
    return picture.getvalue()


def test_an_extra_is_fetched_when_wanted_and_named_when_it_cannot_be(make_app, host):
    app = make_app(offline=True).open().offline_ready()
    assert not any(EXTRA.search(path) for path, _ in host.sent)
    host.stop()
    assert "does not have the picture reader" in app.upload("screenshot", screenshot()).alert
    assert "does not have the French word list" in app.open(FRENCH, "error").alert
    assert "calm" in app.open("rack?letters=cmal&language=en").words


def test_numpy_starts_loading_when_the_picker_opens_and_shows_its_progress(app, host):
    app.open("rack?letters=cmal")
    host.network = Network(bytes_a_second=500_000, round_trip=0)
    with app.page.expect_file_chooser():
        app.tab("Quartiles").field("screenshot").locator("..").click()
    app.shows(re.compile(r"Loading the picture reader: [1-9]\d%"))
    host.network = None
    assert app.upload("screenshot", screenshot()).wait().shows("all five").tiles == BOARD


def test_extras_are_kept_over_a_release_that_changes_them(make_app, host):
    app = make_app(offline=True).open().upload("screenshot", screenshot()).wait().shows("all five")
    app.open(FRENCH).offline_ready()
    # The file starts with a line of JSON, so a space before it changes nothing but its hash and size.
    size = len(host.files[old := path_of(host, "fr-")])
    rewrite(host, "fr-", lambda words: b" " + words)
    rewrite(host, "worker-", lambda worker: worker.replace(b"bytes:%d" % size, b"bytes:%d" % (size + 1)))
    release(host)
    app.reload().shows("A new version is ready")
    assert [path for path, _ in host.sent if EXTRA.search(path)] == [path_of(host, "fr-")]
    host.stop()
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    assert "chat" in app.reload().offline_ready().words
    assert not app.page.evaluate("path => caches.match(path)", old)
    app.tab("Quartiles").tap("Clear").upload("screenshot", screenshot())
    assert app.wait().shows("all five").tiles == BOARD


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
    assert {path for path, _ in host.sent} == {path_of(host, name) for name in ("sw", "index", r"page.*css")}
    expect(app.tap("Reload").page.locator("#new")).to_have_count(1)
    assert "calm" in app.wait().words


def test_an_old_page_keeps_its_files_until_an_ordinary_reload(make_app, host):
    app = make_app(offline=True).open("rack?letters=cmal").offline_ready()
    release(host)
    old_styles = app.page.locator("link[href*=page-]").evaluate("it => it.href")
    app.reload().shows("A new version is ready")
    host.stop()
    assert app.page.evaluate("url => fetch(url, {cache: 'no-store'}).then(it => it.ok)", old_styles)
    assert "calm" in app.reload().offline_ready().words
    expect(app.page.locator("#new")).to_have_count(1)
    assert not app.page.evaluate("url => caches.match(url)", old_styles)


def test_an_interrupted_update_leaves_the_old_release_working(make_app, host):
    app = make_app(offline=True).open("rack?letters=cmal").offline_ready()
    release(host)
    host.tamper = lambda path, reply: reply._replace(body=reply.body[:-9]) if path.endswith(".css") else reply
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


def test_a_release_arrives_from_a_host_that_edits_the_html(make_app, host):
    def add_comment(path, reply):
        comment = f"<!-- served as number {len(host.sent)} --></body>".encode()
        return reply._replace(body=reply.body.replace(b"</body>", comment)) if ".html" in path else reply

    host.tamper = add_comment
    app = make_app(offline=True).open("rack?letters=cmal").offline_ready()
    release(host)
    app.reload().shows("A new version is ready")
    host.stop()
    expect(app.tap("Reload").page.locator("#new")).to_have_count(1)
    assert "calm" in app.wait().words


def test_a_stale_page_is_not_kept_as_the_new_release(make_app, host):
    app = make_app(offline=True).open("rack?letters=cmal").offline_ready()
    old_page = host.files[path_of(host, "index.html")]
    release(host)
    host.tamper = lambda path, reply: reply._replace(body=old_page) if "index.html" in path else reply
    app.reload().offline_ready()
    host.tamper = lambda _, reply: reply
    expect(app.shows("A new version is ready").tap("Reload").page.locator("#new")).to_have_count(1)


def test_a_release_is_offered_when_python_cannot_start(make_app, host):
    policy = (("Content-Security-Policy", "default-src 'self'"),)
    host.tamper = lambda _, reply: reply._replace(headers=policy)
    app = make_app(offline=True).open("rack?letters=cmal", "error").offline_ready()
    # The page looks for a release as soon as Python has failed. If it found this one, a reload would take it.
    assert "security policy" in app.reload("error").offline_ready().alert
    release(host)
    app.reload("error").shows("A new version is ready")
    host.tamper = lambda _, reply: reply
    expect(app.tap("Reload").page.locator("#new")).to_have_count(1)
    assert "calm" in app.wait().words


DAMAGE = """async ([path, how]) => {
  const cache = await caches.open(`pysolvers ${new URL("./", location.href)}`);
  const key = (await cache.keys()).find(({url}) => url.includes(path));
  const kept = await cache.match(key), bytes = new Uint8Array(await kept.arrayBuffer());
  const headers = how === "type" ? {"content-type": "text/plain"} : kept.headers;
  await cache.put(key, new Response(how === "type" ? bytes : bytes.fill(32, 40), {headers}));
}"""
KEPT = """async (path) => {
  const kept = await caches.match(path, {ignoreSearch: true});
  if (!kept) return null;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await kept.arrayBuffer()));
  const digits = Array.from(hash.slice(0, 5), (it) => it.toString(16).padStart(2, "0"));
  return [kept.headers.get("content-type"), digits.join("")];
}"""


def test_a_damaged_offline_copy_is_mended_by_a_reload(make_app, host):
    app = make_app(offline=True).open("jumble?letters=kculdoog&lengths=[4,4]").offline_ready()
    scripts = "worker-", r"pyodide-\w+\.js"
    others = "worker-", r".*\.wasm", "solvers-", "pairs-", r"page.*js", r"view-jumble.*js", "index"
    for name, how in [(name, "type") for name in scripts] + [(name, "bytes") for name in others]:
        path = path_of(host, name)
        sound = digest(host.files[path])
        app.page.evaluate(DAMAGE, [path, how])
        if name.startswith(("page", "view", "index")):
            # The page itself is found to be damaged only as it is served.
            app.page.reload()
            until(app, f"async (path) => ((await ({KEPT})(path))?.[1] ?? '{sound}') === '{sound}'", path)
        assert "luck" in app.reload().offline_ready().words, name
        assert app.page.evaluate(KEPT, path) == [host.reply(path).type, sound], name
    host.stop()
    assert "luck" in app.reload().words


def test_a_file_that_fails_is_tried_again_unasked(make_app, host):
    failures = iter([True] * 2)
    host.tamper = lambda path, reply: (
        reply._replace(status=503) if "pairs-" in path and next(failures, False) else reply
    )
    make_app(offline=True).open().offline_ready()
    assert [path for path, _ in host.sent].count(path_of(host, "pairs-")) == 3


def with_quota(make_app, host, spare_bytes):
    app = make_app(offline=True)
    needed = sum(
        len(body) for path, body in host.files.items() if "/assets/" in path and not EXTRA.search(path)
    )
    quota = {"origin": host.origin, "quotaSize": needed + spare_bytes}
    app.page.context.new_cdp_session(app.page).send("Storage.overrideQuotaForOrigin", quota)
    return app


def test_the_snapshot_gives_way_to_the_offline_copy(make_app, host):
    app = with_quota(make_app, host, 6_000_000).open("rack?letters=cmal").offline_ready()
    host.stop()
    assert "calm" in app.reload().words


def test_with_no_room_it_says_so_and_still_gets_releases(make_app, host):
    app = with_quota(make_app, host, -3_000_000).open("rack?letters=cmal").shows("Too little storage")
    release(host)
    expect(app.reload().page.locator("#new")).to_have_count(1)
