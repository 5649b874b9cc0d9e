import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import InputError, solve
from pysolvers.words import describe, load
from pysolvers.words.lexicon import words_of
from pysolvers.words.listfile import read_words

WORDS = ["aa", "cat", "dog", "emu", "fox", "word", "zebra"]


def words_in(text):
    return sorted(words_of(read_words(text, known=load().__contains__).rows))


def lines(form, end="\n"):
    return "".join(form.format(word=word, WORD=word.upper(), n=n) + end for n, word in enumerate(WORDS, 1))


@pytest.mark.parametrize(
    "text",
    [
        lines("{word}"),
        lines("{WORD}", "\r\n"),
        lines("  {word}\t", "\r"),
        lines("{word}", "\n\n,,\n"),
        lines("{WORD}\ta thing that is defined [n -S]"),
        lines("{word} a small animal"),
        lines('"{word}","a thing, defined"'),
        lines("{word};{n}"),
        lines("{n},{word}"),
        lines("{n}. {word}"),
        lines("- {word}"),
        lines("{WORD}#"),
        lines("{word}: an animal"),
        "Collins Scrabble Words (2019). 279,496 words.\n\n" + lines("{WORD}"),
        "Collins Scrabble Words (2019) with definitions.\n\n" + lines("{WORD}\ta thing [n -S]"),
        "my own list\n" + lines("{word} a small animal"),
        "# A comment\n" + lines("{word}"),
        "Animals\n\n" + lines("{word}"),
        "SOWPODS\n" + lines("{WORD}"),
        "Club list,\nWord,Definition\n" + lines("{word},an animal"),
        "sep=;\nMeaning;Word\n" + lines('"one; two";{word}'),
        "```\nWord,Score,Part\n" + lines("{word},{n},noun") + "```",
        lines("{word}") * 2,
        ", ".join(reversed(WORDS)),
        "aa cat dog\nemu fox word\nzebra",
        "zebra,cat,dog\nemu,aa,word\nfox",
        "zebra cat dog\nemu aa word\nfox",
        "zebra, cat\nword, aa\nfox, emu\ndog",
        "AA CAT# DOG\nEMU$ FOX WORD#\nZEBRA",
        "zebra\ncat, dog\nemu\nfox; aa\nword",
        json.dumps(WORDS),
        json.dumps(WORDS, indent=1),
        json.dumps(dict.fromkeys(WORDS, 1), indent=1),
        str(WORDS),
        lines("{n}.25 {WORD}"),
        lines("{n}00 {WORD} {n}"),
        lines("{n}){word}"),
        lines("{word} noun"),
        lines("noun,{word}"),
        lines("{word} - animal"),
        lines("{word} (noun)"),
        lines("{word} kind of animal"),
        lines("{WORD}\tanimal{word}"),
        lines("easy\t{word}\tone of the animals, perhaps"),
        lines("{word},one of the animals, perhaps{word}, or not"),
        lines("bcz{word}\t{word}\tqs{word}"),
        lines("| {word} | {n} |"),
        lines('{word},"an animal\nof two lines"'),
        "".join(f"{''.join(sorted(word))}\t{word}\n".upper() for word in WORDS),
        "".join(f"{word} {''.join(sorted(word))}\n" for word in WORDS),
        "Level,Word\n" + lines("hard{word},{word}"),
        "level;word\n" + lines("easy;{word}"),
        "name,score\n" + lines("{word},{n}"),
        "Rank Word\n" + lines("{n} {word}"),
        "7\n" + lines("{word}/SM"),
    ],
)
def test_lists_as_they_come(text, tmp_path):
    (path := tmp_path / "list.txt").write_bytes(text.encode())
    assert load(str(path)).words == WORDS


def test_a_first_word_is_not_taken_for_a_title():
    assert words_in("zebra\ncat\ndog") == ["cat", "dog", "zebra"]
    assert words_in("Zebra\ncat\ndog") == ["cat", "dog", "zebra"]
    assert words_in("zebra a horse\ncat a pet\ndog a pet") == ["cat", "dog", "zebra"]


def test_a_few_definitions_among_bare_words():
    assert words_in("AA a rock\nAB muscle\nCAT\nDOG\nEMU\nFOX") == [
        "aa",
        "ab",
        "cat",
        "dog",
        "emu",
        "fox",
    ]


def test_says_what_was_skipped_and_why(tmp_path):
    path = tmp_path / "club.txt"
    path.write_text(
        "\ufeffThe club's words\ncat\nCAT\ndog\ndon't\ncafé\na\nemu\nice cream\n", encoding="utf-8"
    )
    assert solve({"puzzle": "word_list", "word_list": str(path)})["message"] == (
        "4 words in club.txt. Skipped 5 lines: 1 read as a title, 1 not a word in the letters A to Z, "
        "1 of several words, 1 of one letter, 1 repeated, or the same but for accents."
    )


def test_a_changed_file_is_read_again(tmp_path):
    request = {"puzzle": "rack", "letters": "cat", "word_list": str(path := tmp_path / "list.txt")}
    path.write_text("cat")
    assert solve(request)["total"] == 1
    path.write_text("cat\nact")
    assert solve(request)["total"] == 2


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "no words"),
        (b"PK\3\4\0\0", "not a text file"),
        (b"ab\n" * 1_000_001, "limit"),
        (None, "no such file"),
    ],
    ids=["empty", "binary", "long", "missing"],
)
def test_refusals(tmp_path, contents, cause):
    path = tmp_path / "list.txt"
    if contents is not None:
        path.write_bytes(contents)
    response = solve({"puzzle": "rack", "letters": "cat", "word_list": str(path)})
    assert response["field"] == "word_list"
    assert cause in response["error"]


@given(st.text() | st.text('abAB12 ,;"#\t\n'))
def test_any_text_gives_clean_words_or_a_sentence(text):
    try:
        words = words_in(text)
    except InputError:
        return
    assert words == sorted(set(words))
    assert all(word.isascii() and word.isalpha() and word.islower() for word in words)


def test_a_definition_that_says_word_is_not_a_header():
    assert words_in("aa,lava\nword,a unit\nzoo,a park") == ["aa", "word", "zoo"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat, dog\nzoo, act\ngap, top\n", "act cat dog gap top zoo"),
        ("AAH AAL AAS\nABA ABB# ABS\nACE ACH# ACT\n", "aah aal aas aba abb abs ace ach act"),
        ("AN AS AT\nBY IN IS\nOF ON OR\nTO", "an as at by in is of on or to"),
        ("cat, dog, it's, emu", "cat dog emu"),
        ("ACT\tCAT\nDGO\tDOG\n", "cat dog"),
        ("Level,Word\nhard,abscond\neasy,ace\neasy,acrylic\n", "abscond ace acrylic"),
        ("hard,abscond\neasy,ace\neasy,acrylic\n", "abscond ace acrylic"),
        ("5\nlamp/SM\npalm/SMDG\nmap/MS\npal/S\nalp\n", "alp lamp map pal palm"),
        ("900 TEN\n812.5 NET\n77.25 NEST\n3 SENT\n", "nest net sent ten"),
    ],
)
def test_no_word_is_dropped_and_no_other_column_is_taken(text, words):
    assert words_in(text) == words.split()


def test_says_what_was_left_out_of_every_line():
    assert "stems" in read_words("2\nlamp/SM\nalp").note
    assert "column 2" in read_words("Level,Word\nhard,abscond").note
    assert "definition" in read_words("cat a pet\ndog a hound").note
    assert read_words("cat, dog, it's, emu").skipped == {"not a word in the letters A to Z": 1}


GOOD = load().table(5)
entries = st.integers(0, GOOD.count - 1).map(GOOD.word) | st.sampled_from(
    ["it's", "b2b", "x", "co-op", "año"]
)


@settings(max_examples=300)
@given(
    st.lists(st.lists(entries, min_size=1, max_size=5), min_size=1, max_size=12),
    st.sampled_from([", ", ",", ";", "\t", " "]),
    st.sampled_from([str.lower, str.upper]),
)
def test_every_entry_is_used_or_counted(rows, gap, case):
    rows.append(["zebra"])
    read = read_words(case("\n".join(map(gap.join, rows))), known=load().__contains__)
    read.skipped.pop("with no word", None)
    given = [entry for row in rows for entry in row]
    if not {"of several words", "read as a title"} & read.skipped.keys():
        assert len(words_of(read.rows)) + sum(read.skipped.values()) == len(given)
    if not {"of several words", "read as a title", "in another column"} & read.skipped.keys():
        assert set(words_of(read.rows)) == {entry for entry in given if len(entry) == 5 and entry.isalpha()}
    assert len(words_of(read.rows)) + sum(read.skipped.values()) >= len(rows)


def test_a_whole_list_on_one_line_is_read_or_refused():
    assert len(words_in(" ".join(GOOD.words(range(GOOD.count))))) == GOOD.count
    with pytest.raises(InputError, match="limit"):
        read_words("ab," * 2_000_000)


@pytest.mark.parametrize(
    ("language", "text", "rack", "found"),
    [
        ("es", "año\nano\nCarro\npingüino\nkilo", "a ñ o c rr", ["carro", "año"]),
        ("de", "Bär\nBar\nStraße", "bärstsase", ["bär", "strasse", "bar"]),
        ("fr", "été\ncœur\naigüe", "etecouraig", ["coeur", "aigue", "ete"]),
    ],
)
def test_a_list_keeps_its_accented_words(tmp_path, language, text, rack, found):
    (path := tmp_path / "list.txt").write_text(text, encoding="utf-8")
    request = {"puzzle": "rack", "letters": rack, "language": language, "word_list": str(path)}
    assert {play["word"] for play in solve(request)["words"]} == set(found)


def test_a_word_with_another_languages_tile_is_not_changed(tmp_path):
    (path := tmp_path / "list.txt").write_text("cat\ncañon\ncafé", encoding="utf-8")
    assert describe(str(path))["skipped"] == {"with Ñ (a tile in Spanish, not in English)": 1}
    assert describe(str(path), language="es")["count"] == 3
