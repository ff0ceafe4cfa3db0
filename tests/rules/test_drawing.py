from boggle import Boggle


def test_the_drawings():
    board = Boggle("aq/(th).")
    assert str(board) == "╭───┬───╮\n│ A │ Qu│\n├───┼───┤\n│ Th│ . │\n╰───┴───╯"
    assert board.plain() == "A  Qu\nTh ."
    assert Boggle("a(q)c/").plain().startswith("1 3\n")
