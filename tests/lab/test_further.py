"""The lab's options, and its columns of groups and of values to hold fixed."""

import csv
import json
import re
from collections import Counter
from fractions import Fraction

import pytest

from gentlereg import RegressionError, Sample
from gentlereg.explain.options import Options, ThirdColumn
from gentlereg.lab import waiting
from gentlereg.lab.link import from_link
from tests.lab.support import facts, session

PENGUINS, TREES = "All penguins: bill depth and length", "Trees: volume and diameter"
TABLE = b"shop,price,sold,size\nA,1,7,3\nA,2,9,1\n,3,4,4\nB,5,1,\nB,6,2,2\nB,8,5,9\n"

# People have links like these. They must open, just so, in every later release.
WITH_OPTIONS = (
    "v2-eNo1jt0KgzAMRt8l16V06Px7FRFxWm2ha0arUxHffYmyi5ack5B8B2xQ1ZCCgCe9DBoBO5tCERYJfwVL37115Ib"
    "BJUTSU-gGzZ1ocOUGrp7RWa-vBbxTsemh8otzAlbrh2u2TmQqMpk1os5zmYlSybShSfzMFj2dOcDpr3ZQQck5olnG0"
    "fF9eCjFZms7poA4E-03OU_1bAIuk2kx2Ml6srvmuJ-gB9vPxDmcAl77P5TRbrjr8wfRs03r"
)
WITH_COLUMNS = (
    "v2-eNo9UFsOgjAQvMt-V0IFX_zpNUhjFIptUlvCQ1DD3d1BNOk0O490d_umkbKcJAlaMxLGhrFl7EkJesLdMTswUsY"
    "vuYHrL3fdIlE3ttCstsGVMFoTBuhh8KDOeg2Kp2MIBWW-d07QYH05R_OVjKSQcSSVQJ0KyZfibKg7Gzy3eZPTD-0oI"
    "3QyfVU5dAcbz5elev6rzjShv5lzaOzN-q9WN7q0RQcyCbrO2_GsNYmcjuwDfE5_YACjeSkE7UsjmCzfkH7D6_l3lJo"
    "-X5xWTw"
)


def words(lab):
    return " ".join(re.sub("<math.*?</math>|<[^>]*>", "", lab.solution()).split())


def option(lab, **texts):
    for name, text in texts.items():
        view = lab.edit("set_option", option=name, text=text)
    return view


def use(lab, role, name):
    choices = lab.show()["further"]["columns"][role]["choices"]
    return lab.use_column(role, next(value for value, label in choices if name in label))


def shops():
    lab = session()
    lab.load_table(TABLE)
    lab.choose("x", 2)
    lab.choose("y", 3)
    use(lab, "by", "shop")
    return lab


def test_options_reach_the_working_and_can_be_undone():
    lab = session()
    plain = lab.solution()
    option(lab, level="95", shuffles="1000", predict="5,5")
    for expected in ("p ≈ 0.091", "p = 2/6", "t* ≈ 12.706", "is about 85.67"):
        assert expected in words(lab)
    assert lab.link().startswith("v2-")
    for _ in range(3):
        lab.undo()
    assert (lab.solution(), lab.link()[:3]) == (plain, "v1-")
    assert lab.redo()["further"]["options"]["level"] == "95"


def test_penguins_by_species_and_by_sex():
    lab = session()
    lab.load_bundled(PENGUINS)
    lab.edit("delete_point", index=0)
    lab.undo()
    assert facts(use(lab, "by", "species"))["Gentoo"][0].endswith("0.2048x")
    assert "about 0.1999 higher" in words(lab)
    use(lab, "by", "sex")
    assert Counter(lab.state.by.values) == {"female": 165, "male": 168, "": 9}
    assert "9 of the 342 points have no “sex”. Left out: (34.1, 18.1)" in words(lab)


def test_a_column_chosen_after_edits_still_lines_up():
    lab = session()
    lab.load_bundled(TREES)
    use(lab, "held", "height")
    assert "about 4.708 higher" in words(lab)
    lab.undo()
    lab.edit("delete_point", index=0)
    lab.edit("drag_point", index=0, across=0.5, up=0.5)
    lab.edit("add_point")
    use(lab, "held", "height")
    assert (lab.state.held.values[:2], lab.state.held.values[-2:]) == (("65", "63"), ("87", ""))


def test_cells_follow_their_points():
    lab = shops()
    lab.edit("delete_row", row=0)
    lab.edit("add_row")
    for axis, text in (("by", "=C"), ("x", "9"), ("y", "1")):
        lab.edit("type_cell", row=5, axis=axis, text=text)
    lab.edit("type_cell", row=1, axis="by", text=" A ")
    lab.gesture("drag_point", index=0, across=0.4, up=0.4)
    assert lab.state.by == ("shop", ("A", "A", "B", "B", "B", "=C"))
    header, *rows = csv.reader(lab.csv()[1:].splitlines())
    assert (header, rows[-1]) == (["price", "sold", "shop"], ["9", "1", "'=C"])


def test_other_columns_of_the_table_keep_the_groups_and_the_options():
    lab = shops()
    option(lab, level="90")
    lab.edit("type_cell", row=2, axis="by", text="C")
    lab.choose("y", 4)
    assert lab.state.by.values == ("A", "A", "C", "B", "B")
    lab.choose("y", 3)
    assert (lab.state.by.values[3], lab.state.options.level) == ("B", Fraction(9, 10))
    assert not lab.load_bundled(TREES)["further"]["inUse"]


def test_a_held_column_can_raise_a_question():
    lab = session()
    lab.load_table(b"a,b,c\n1,2,3\n2,5,-999\n3,4,4\n4,9,2\n5,9,5\n")
    lab.choose("x", 1)
    lab.choose("y", 2)
    question = lab.use_column("held", "3")["question"]
    assert ("-999" in question["text"], lab.state.held) == (True, None)
    lab.use_column(**question["answers"][0][1])
    assert lab.state.held.values == ("3", "", "4", "2", "5")


def test_what_cannot_be_done_is_said():
    lab = session(Sample([0, 1, 2], [0, 2, 5]))
    assert "no logarithm" in option(lab, y_as="ln")["notes"][0]
    assert "At the point (0, 0), y is 0, which has no logarithm" in words(lab)
    lab.undo()
    lab.use_column("held", "own")
    assert "Type them in the table" in words(lab)
    for row, text in enumerate(("1", "2O", "7")):
        lab.edit("type_cell", row=row, axis="held", text=text)
    assert "“z” of point B is “2O”" in words(lab)
    with pytest.raises(RegressionError):
        option(lab, predict="seven")


def test_a_stopped_shuffle_leaves_the_rest(monkeypatch):
    lab = session()
    option(lab, shuffles="1000", level="95")
    monkeypatch.setattr(waiting, "PAUSE", -1)
    monkeypatch.setattr(waiting, "goes_on", lambda share: False)
    assert all(part in words(lab) for part in ("You stopped", "p ≈ 0.091"))


def test_options_and_columns_are_kept_and_linked():
    lab, again = shops(), session()
    use(lab, "held", "size")
    option(lab, level="99", y_as="log2")
    lab.edit("add_row")
    lab.edit("type_cell", row=6, axis="by", text="B")
    again.resume(json.loads(json.dumps(lab.show()["kept"]["record"])))
    assert (again.state, again.past) == (lab.state, lab.past)
    again = session()
    again.load_link(lab.link())
    assert (again.state.options, again.state.thirds) == (lab.state.options, lab.state.thirds)


def test_version_2_links_open_whole():
    state = from_link(WITH_OPTIONS)
    assert state.data.points == ((4, 80), (5, 83), (6, 88))
    assert state.options == Options(True, (7,), False, Fraction(9, 10), 1000, 0, "root", "ln")
    state = from_link(WITH_COLUMNS)
    assert state.by == ThirdColumn("shop", ("A", "A", "", "B", "B", "B"))
    assert state.held == ThirdColumn("size", ("3", "1", "4", "", "2", "9"))
