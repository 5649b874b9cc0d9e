"""New releases of a hosted site, made by editing the built one."""

import re

from tools.site import digest


def path_of(host, name):
    """The path of the one file whose name matches."""
    [path] = (path for path in host.files if re.match(name, path.rpartition("/")[2]))
    return path


def rewrite(host, name, edit):
    """Change a file in assets/. As in a build, it is renamed, and so is each file that names it."""
    path = path_of(host, name)
    before = host.files.pop(path)
    after = edit(before)
    assert after != before
    old = path.rpartition("/")[2]
    new = re.sub(r"-\w+\.", f"-{digest(after)}.", old)
    host.files[path.replace(old, new)] = after

    def rename(contents):
        return contents.replace(old.encode(), new.encode())

    while stale := next((other for other, contents in host.files.items() if old.encode() in contents), None):
        if "/assets/" in stale:
            rewrite(host, re.escape(stale.rpartition("/")[2]), rename)
        else:
            host.files[stale] = rename(host.files[stale])


def release(host):
    """Publish a release with new styles, whose page's body has the id "new"."""
    rewrite(host, r"page-\w+\.css", lambda styles: styles + b"/* new */")
    page, service_worker = path_of(host, "index.html"), path_of(host, "sw.js")
    [name] = re.findall(rb'data-release="(\w+)"', host.files[page])
    host.files[page] = host.files[page].replace(name, name[::-1]).replace(b"<body>", b'<body id="new">')
    renamed = host.files[service_worker].replace(name, name[::-1])
    host.files[service_worker] = renamed.replace(b'"index.html",revision:"', b'"index.html",revision:"new')
    assert b'revision:"new' in host.files[service_worker]
    host.sent.clear()


def until(app, function, argument=None):
    """Waits for an async function to give true, which Playwright's own wait cannot do."""
    assert any(app.page.evaluate(function, argument) or app.page.wait_for_timeout(100) for _ in range(200))
