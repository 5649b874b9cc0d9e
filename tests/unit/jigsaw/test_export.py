from pysolvers.jigsaw import assemble, export_layout, layout_csv, layout_text


def test_names_read_from_top_left_with_gaps_marked():
    rows = assemble("C 0 1 4 0\nB -3 0 0 2\nA 0 0 3 -1")["rows"]
    assert layout_text(rows) == "A B\nC ?\n"
    assert layout_csv(rows) == "A,B\nC,\n"


def test_names_stay_text():
    export = export_layout([["=1+1", "@x", "-2", "a, b", "?", None]])
    assert export["csv"] == "'=1+1,'@x,'-2,\"a, b\",?,\n"
    assert export["text"] == '=1+1 @x -2 "a, b" "?" ?\n'
