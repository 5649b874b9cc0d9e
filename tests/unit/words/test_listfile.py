import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolvers import InputError, solve
from pysolvers.words.listfile import read_words

WORDS = ["aa", "cat", "dog", "emu", "fox", "word", "zebra"]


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
    ],
)
def test_lists_as_they_come(text):
    assert read_words(text)[0] == WORDS


def test_a_first_word_is_not_taken_for_a_title():
    assert read_words("zebra\ncat\ndog")[0] == ["cat", "dog", "zebra"]
    assert read_words("Zebra\ncat\ndog")[0] == ["cat", "dog", "zebra"]
    assert read_words("zebra a horse\ncat a pet\ndog a pet")[0] == ["cat", "dog", "zebra"]


def test_a_few_definitions_among_bare_words():
    assert read_words("AA a rock\nAB muscle\nCAT\nDOG\nEMU\nFOX")[0] == [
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
        "3 words in club.txt. Skipped 6 lines: 1 read as a title, 2 not a word in the letters A to Z, "
        "1 of one letter, 1 of two words, 1 repeated."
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
        ("cat".encode("utf-16"), "not UTF-8"),
        (b"ab\n" * 1_000_001, "limit"),
        (None, "no such file"),
    ],
    ids=["empty", "utf-16", "long", "missing"],
)
def test_refusals(tmp_path, contents, cause):
    path = tmp_path / "list.txt"
    if contents is not None:
        path.write_bytes(contents)
    response = solve({"puzzle": "rack", "letters": "cat", "word_list": str(path)})
    assert response["field"] == "word_list"
    assert cause in response["error"]


@given(st.text() | st.text('abAB12 ,;"#\t\n\r'))
def test_any_text_gives_clean_words_or_a_sentence(text):
    try:
        words, _ = read_words(text)
    except InputError:
        return
    assert words == sorted(set(words))
    assert all(word.isascii() and word.isalpha() and word.islower() for word in words)


def test_a_definition_that_says_word_is_not_a_header():
    assert read_words("mot,word\nnom,name")[0] == ["mot", "nom"]
    assert read_words("aa,lava\nword,a unit\nzoo,a park")[0] == ["aa", "word", "zoo"]
