import pytest

from pysolvers import solve
from pysolvers.words import definitions, load
from pysolvers.words.definitions import FILES, define, files_for
from tools.data.definitions import WORDNET, parts

pytestmark = pytest.mark.skipif(not WORDNET.exists(), reason="WordNet comes with `npm ci`")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for name, contents in parts().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    return folder


@pytest.fixture(autouse=True)
def in_the_site(site, monkeypatch):
    monkeypatch.setattr(definitions, "data_path", lambda name: site / name)


def bases(word):
    return [(entry["base"], entry["part"]) for entry in define(word)["entries"]]


def test_the_commonest_sense_comes_first_without_examples():
    response = solve({"puzzle": "define", "word": " Cat "})
    assert (response["word"], response["message"]) == ("cat", "")
    assert response["entries"][0]["senses"][0].startswith("feline mammal")
    assert not any('"' in sense for entry in define("run")["entries"] for sense in entry["senses"])


@pytest.mark.parametrize(
    ("word", "base", "part"),
    [
        ("antlers", "antler", "noun"),
        ("cities", "city", "noun"),
        ("wolves", "wolf", "noun"),
        ("mice", "mouse", "noun"),
        ("firemen", "fireman", "noun"),
        ("cacti", "cactus", "noun"),
        ("went", "go", "verb"),
        ("outgrew", "outgrow", "verb"),
        ("hoping", "hope", "verb"),
        ("hopping", "hop", "verb"),
        ("dying", "die", "verb"),
        ("panicked", "panic", "verb"),
        ("happiest", "happy", "adjective"),
        ("better", "good", "adjective"),
    ],
)
def test_an_inflection_leads_to_its_base(word, base, part):
    [entry] = [entry for entry in define(word)["entries"] if (entry["base"], entry["part"]) == (base, part)]
    assert entry in define(base)["entries"]


@pytest.mark.parametrize(
    ("word", "false_base"),
    [
        ("news", "new"),
        ("as", "a"),
        ("hoping", "hop"),
        ("seed", "see"),
        ("singed", "sing"),
        ("singing", "singe"),
        ("forest", "fore"),
        ("his", "hi"),
        ("butcher", "butch"),
    ],
)
def test_a_look_alike_is_not_an_inflection(word, false_base):
    assert false_base not in dict(bases(word))


def test_names_and_symbols_do_not_crowd_out_the_word():
    assert bases("as") == [("as", "adverb")]
    assert not any("President" in sense for entry in define("bush")["entries"] for sense in entry["senses"])


def test_a_word_without_a_definition_says_so():
    assert define("zzxq") == {
        "word": "zzxq",
        "entries": [],
        "message": "We have no definition of ZZXQ.",
    }


def test_the_installed_package_points_to_the_page(monkeypatch, tmp_path):
    monkeypatch.setattr(definitions, "data_path", lambda name: tmp_path / name)
    assert "web page" in define("cat")["message"]


@pytest.mark.parametrize("word", ["", " - ", "c4t", "a" * 201])
def test_bad_words_are_refused(word):
    assert solve({"puzzle": "define", "word": word})["field"] == "word"


def test_every_file_exists_and_all_are_small(site):
    files = list(site.rglob("*.bin"))
    assert len(files) == FILES
    assert sum(file.stat().st_size for file in files) < 2_500_000
    for word in load().words[::499]:
        [name] = files_for(word)
        assert site / name in files
        assert all(entry["senses"] and all(entry["senses"]) for entry in define(word)["entries"])
