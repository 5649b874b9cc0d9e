"""The site's data files: those in the wheel, the definitions, and a publisher's own word list."""

from pathlib import Path
from zipfile import ZipFile

from pysolvers import words
from pysolvers.core.files import LEXICON
from pysolvers.words.stored import pack_lexicons
from tools.data import definitions


def files(wheel: Path, word_list: str | None) -> dict[str, bytes]:
    """Each file's contents, by its name within the package."""
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if name.endswith(".bin")]
        found = {name.removeprefix("pysolvers/"): archive.read(name) for name in names}
    if word_list:
        print(words.describe(word_list)["message"])
        found[LEXICON] = pack_lexicons(dict.fromkeys(("en", "en-us"), words.load(word_list)))
    return found | definitions.parts()
