"""The built-in lists' data, as it is shipped."""

from functools import cache

import pytest

from pysolvers.core.files import LEXICON
from pysolvers.jumble.model import vocabulary
from pysolvers.words import load
from pysolvers.words.games import game_of
from pysolvers.words.stored import FILES
from pysolvers.words.table import EVERYDAY, RARE
from tools.data.levels import BANDS, scowl
from tools.data.own_lists import own_list, words_in
from tools.paths import PACKAGE


@cache
def words_of(language):
    spell = game_of(language=language).alphabet.spell
    return set(spell(" ".join(load(language=language).all_tile_words())).split())


def level(word, language="en"):
    return load(language=language).level(game_of(language=language).alphabet.tiles_of(word))


@pytest.mark.parametrize(
    ("language", "there", "absent"),
    [
        ("en", "sudoku stepmom besties unfriended zo qin pawn lust knob cox sex", "bs kb ssh kcal dna lsd"),
        ("en-us", "sudoku stepmom besties emojis qi za ok ew qajaq twerked", "zo ch ja qin euoi emf aiee"),
        ("fr", "ka wu qi kiwi coeur ete garcon telecharger cliquez applis", "kg cm cf etc motscles"),
        ("es", "año ano ñu chorro llave pinguino cancion tuiteamos uy", "kilo web whisky"),
        ("nl", "ijs ei uw reeen cafe supermarkt vliegveld hm", "cd btw hbo www amsterdam bewegings"),
    ],
)
def test_a_list_has_its_games_words_and_no_junk(language, there, absent):
    assert set(there.split()) <= words_of(language)
    assert not set(absent.split()) & words_of(language)


@pytest.mark.parametrize(("language", "count"), [("en-us", 107), ("fr", 81)])
def test_there_are_as_many_two_letter_words_as_in_play(language, count):
    assert load(language=language).tile_words(2).bit_count() == count


def test_the_worldwide_list_covers_sowpods_and_the_north_american_list(sowpods):
    official, worldwide = set(sowpods.read_text().lower().split()), words_of("en")
    assert len(official & worldwide) / len(official) >= 0.996
    assert {w for w in worldwide if len(w) < 3} == {w for w in official if len(w) == 2} | {"ok", "ew", "ze"}
    assert words_of("en-us") < worldwide


def test_quartiles_has_recent_words_that_tile_games_refuse():
    for word in ("situationship", "whataboutism", "buzzworthy", "touchpoints", "germaphobe", "callout"):
        assert EVERYDAY < level(word) <= 55
    assert not {"situationship", "buzzworthy"} & words_of("en")


def test_slurs_are_out_with_their_inflections_but_ordinary_words_stay():
    slurs = own_list("slurs")
    assert {"wop", "wops", "dagoes", "jewed", "honkies"} <= slurs
    assert not [word for word in slurs if word in load() or word in vocabulary(len(word)).tokens]
    assert {"chink", "dyke", "retard", "retardant", "niggardly", "spice", "squawk"} <= words_of("en-us")
    assert "youpins" not in words_of("fr") and "sudacas" not in words_of("es")


@pytest.mark.parametrize(
    ("language", "commonest_first", "rare"),
    [
        ("en", "the house crane canoe crone", "zoaea"),
        ("fr", "le maison bougie grue figue", "zibais"),
        ("es", "que casa mañana vela grua", "magieis"),
        ("nl", "het huis kaars vijg", "opwoei"),
    ],
)
def test_levels_follow_how_common_a_word_is(language, commonest_first, rare):
    levels = [level(word, language) for word in commonest_first.split()]
    assert levels == sorted(set(levels)) and levels[-1] <= EVERYDAY
    assert rare in words_of(language) and level(rare, language) == RARE


def test_english_words_stay_in_their_bands_unless_they_are_recent():
    level_of = dict(zip(*load().starting(""), strict=True))
    below = dict(zip(BANDS, (0, *BANDS), strict=False))
    moved = {word for word, band in scowl().items() if not below[band] < level_of.get(word, band) <= band}
    assert moved <= own_list("supplement") | own_list("north-american") | own_list("worldwide")
    assert all(level_of[word] > EVERYDAY for word in moved)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("nouns: frenemy sesh\nsitch", "frenemy frenemies sesh seshes sitch sitches"),
        ("verbs: vape gamify", "vape vapes vaped vaping gamify gamifies gamified gamifying"),
        ("verbs: onboard stan", "onboard onboards onboarded onboarding stan stans stanned stanning"),
        ("adjectives: janky woke", "janky jankier jankiest woke woker wokest"),
        ("-o -as: pendej\n\n# Note: a comment\npa", "pendejo pendejas pa"),
    ],
)
def test_a_label_gives_words_their_endings(text, words):
    assert words_in(text) == set(words.split())


@pytest.mark.parametrize("language", FILES)
def test_a_list_says_that_it_is_unofficial(language):
    assert load(language=language).name.endswith(" list (not an official tournament list)")


def test_the_data_is_small():
    assert (PACKAGE / LEXICON).stat().st_size <= 1_150_000
    assert sum(path.stat().st_size for path in PACKAGE.glob("*/data/**/*.*")) <= 8_000_000
