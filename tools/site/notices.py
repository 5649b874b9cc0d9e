"""The notices that go out with the site: the summary, then every licence in full."""

from tools.paths import LICENSES, NODE_MODULES, ROOT

BUNDLED = ("preact", "idb-keyval", "workbox-precaching")


def text() -> str:
    licences = {path.stem: path for path in sorted(LICENSES.rglob("*.txt"))}
    licences |= {name: next((NODE_MODULES / name).glob("LICEN[CS]E")) for name in BUNDLED}
    parts = [(ROOT / "THIRD-PARTY-NOTICES.md").read_text(encoding="utf-8")]
    parts += [
        f"{'=' * 20} {name} {'=' * 20}\n\n{path.read_text(encoding='utf-8')}"
        for name, path in licences.items()
    ]
    return "\n\n".join(parts)
