from pysolvers import solve
from pysolvers.jigsaw import assemble, export_layout, layout_csv, layout_text


def test_names_read_from_top_left_with_gaps_marked():
    rows = assemble("C 0 1 4 0\nB -3 0 0 2\nA 0 0 3 -1")["rows"]
    assert layout_text(rows) == "A B\nC ?\n"
    assert layout_csv(rows) == "A,B\nC,\n"


def test_names_stay_text():
    export = export_layout([["=1+1", "@x", "-2", "a, b", "?", None]])
    assert export["csv"] == "'=1+1,'@x,'-2,\"a, b\",?,\n"
    assert export["text"] == '=1+1 @x -2 "a, b" "?" ?\n'


def test_turns_follow_the_names():
    rows = assemble("A 0 0 3 -1\nB 0 0 2 -3\nC 0 1 4 0\nD 0 0 -4 -2")["rows"]
    assert (layout_text(rows), layout_csv(rows)) == ("A B+1\nC D+2\n", "A,B+1\nC,D+2\n")
    assert layout_text(rows, turns=False) == "A B\nC D\n"


def test_a_name_is_not_taken_for_a_turn():
    assert export_layout([["A+1", "A", "b c", None]], [[0, 1, 2, 0]])["text"] == 'A+1+0 A+1 "b c+2" ?\n'
    assert export_layout([["A+1"]])["text"] == export_layout([["A+1"]], [[0]])["text"] == "A+1\n"


def test_turns_must_line_up():
    assert solve({"puzzle": "export_jigsaw", "names": [["A", "B"]], "turns": [[1]]})["field"] == "turns"
