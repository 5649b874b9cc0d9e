"""A person's file into text."""

import gzip
import io
import random
import subprocess
import sys
import tracemalloc

import pytest
from PIL import Image

from pysolvers import solve
from pysolvers.api import libraries_needed
from pysolvers.core.files import MOST_BYTES, read_bytes
from tools.paths import ROOT

WORDS = {
    "French": "é à ça été où œuf fenestrâtes fomenté réanimations îlot naïve",
    "Spanish": "ñ año niño cañón ñandú pingüino él ¿qué? ¡olé!",
    "German": "ß Ärger Öl übel süß Straße äußerst",
    "marks": '€ “cat” – #1 a qi 0,-1 … "',
}


@pytest.fixture
def read(tmp_path):
    def read(contents):
        (tmp_path / "mine.txt").write_bytes(contents)
        return solve({"puzzle": "text", "file": str(tmp_path / "mine.txt")})

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("language", WORDS)
def test_short_and_long_lists_read_the_same_in_every_encoding(read, language, encoding):
    words, chance = WORDS[language].split(), random.Random(1)
    lists = [[], *([word] for word in words), *(chance.choices(words, k=count) for count in (2, 3, 9, 900))]
    for chosen in lists:
        for text in "\n".join(chosen), "\n".join(chosen).upper():
            saved = text.replace("\n", chance.choice(["\n", "\r\n", "\r"]))
            assert read(saved.encode(encoding)) == {"text": text}


def test_an_accent_after_many_plain_words(read):
    text = "cat\n" * 200_000 + "café"
    assert read(text.encode("cp1252")) == read(text.encode()) == {"text": text}


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP", "PDF", "gzip"])
def test_a_binary_file_is_refused(read, kind):
    if kind == "gzip":
        file = io.BytesIO(gzip.compress(b"cat"))
    else:
        Image.new("RGB", (8, 8)).save(file := io.BytesIO(), kind)
    assert read(file.getvalue())["error"].startswith('"mine.txt" is not a text file')


def test_a_file_over_the_limit_is_refused(tmp_path):
    with open(path := tmp_path / "large.txt", "wb") as file:
        file.truncate(MOST_BYTES + 1)
    assert "limit of 50 MB" in solve({"puzzle": "text", "file": str(path)})["error"]


def test_only_a_request_with_a_file_needs_the_decoder():
    assert libraries_needed({"puzzle": "rack", "word_list": "a.txt"}) == ["charset_normalizer"]
    assert libraries_needed({"puzzle": "rack"}) == libraries_needed("rack") == []


def test_a_kind_that_declares_no_library_imports_none():
    code = """if True:
        import sys
        from pysolvers import api
        for kind in api.KINDS.values():
            if not kind.libraries:
                api.resolve(kind.function)
        print(*sys.modules)"""
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "pysolvers.rack" in modules
    assert not {"numpy", "PIL", "charset_normalizer"} & set(modules)


def test_a_small_file_takes_little_memory(tmp_path):
    (path := tmp_path / "small").write_bytes(b"cat")
    tracemalloc.start()
    try:
        assert read_bytes(str(path), "file") == b"cat"
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
