import base64
import json
import zlib
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gentlereg import Line, RegressionError, Sample, datasets
from gentlereg.lab.layers import CHOICES
from gentlereg.lab.link import MAX_LENGTH, from_link, to_link
from gentlereg.lab.state import Data, State
from tests.lab.support import session

# Links that people may have kept. They must open, just so, in every later release.
THE_EXAMPLE = (
    "v1-eNodjNEKhCAQRf_lPg8i5Jr1K-JDlFRgIyRhy7L_ntPDXLjnDPeHG6OHAeHTziIQvkKcbtV1Ek4gT0csIrZ8naXh9Z"
    "yWKKZsuYrIlaWmneM7IJtayIyRr5QIdefl_fWdMmSVDeT7XlkatDIh_B8YmyWh"
)
EVERYTHING_ON = (
    "v1-eNplUMsOgjAQ_JdeLbVPAWP8EeRQoNEmUAyVoDH-u7vFg8Y9zEy3ne3uPsmd7CuSCWYIJZzxFEIqbXZ5UX4ruJekpu"
    "SBBvF5-R_CbSTWUh_OchAajcEOLqL5NPOdzBG1RlSrLtYMeA7N8TRLbtvDtjmiNV7GBZ2Nize4H5wNQOPkzz6JBfFq_RSB"
    "J9febDj3bj1E3822Rx07BNeOocOivQ8uzVKKrcJOJRDkW7LHTaTuFx-69HWVSWYMVYybmlawr4KXP4HjUs1Emr-uX28-kFfk"
)
CONTENT = {
    "x": ["4", "5", "6"],
    "y": ["80", "83", "88"],
    "names": ["hours", "grade"],
    "show": sorted(CHOICES),
    "line": ["84", "0"],
    "c": None,
    "window": [[3.0, 7.0], [70.0, 90.0]],
}


def packed(unpacked):
    return "v1-" + base64.urlsafe_b64encode(zlib.compress(unpacked)).decode().rstrip("=")


def link_of(**changes):
    return packed(json.dumps(CONTENT | changes).encode())


def test_a_version_1_link_to_the_example_opens():
    state = from_link(THE_EXAMPLE)
    assert state.data == Data(((4, 80), (5, 83), (6, 88)), ("hours", "grade"))
    assert (state.layers, state.line, state.c) == ({"own"}, Line(84, 0), None)
    assert state.window == ((3.4, 6.6), (77.6, 90.4))


def test_a_version_1_link_keeps_every_digit_name_and_switch():
    state = from_link(EVERYTHING_ON)
    assert state.data.points == (
        (Fraction(-3, 2), 10**25 + 1),
        (Fraction(123456789012345678901, 10**27), 3 * 10**25),
        (2, -7 * 10**24),
    )
    assert state.data.names == ("الطول", "<b>€</b>")
    names = "own best mean rectangles second sd pairs origin residuals"
    assert state.layers == set(names.split())
    assert (state.line, state.c) == (Line("191/3", "-2/3"), Fraction(1, 40))


@pytest.mark.parametrize("title", datasets.BUNDLED)
def test_every_bundled_data_set_fits_in_a_link(title):
    state = State.opening(Data.of(datasets.BUNDLED[title]()), frozenset({"best"}))
    assert from_link(to_link(state)) == state


@pytest.mark.parametrize("x", [[10**18, 10**18 + 1], ["1e160", "3e160"], ["1e-170", "2e-170"]])
def test_points_that_floats_would_spoil_come_back_whole(x):
    state = State.opening(Data.of(Sample(x, ["0.1", "1e400"])), frozenset())
    assert from_link(to_link(state)).data.points == Sample(x, ["0.1", "1e400"]).points


def test_a_link_survives_an_email():
    wrapped = f"{THE_EXAMPLE[:60]}%0A%20{THE_EXAMPLE[60:]})."
    assert from_link(wrapped) == from_link(THE_EXAMPLE)


def test_a_link_cut_short_anywhere_is_refused():
    for end in range(len(THE_EXAMPLE)):
        with pytest.raises(RegressionError, match="damaged"):
            from_link(THE_EXAMPLE[:end])


def test_a_link_with_one_letter_changed_never_shows_other_data():
    for i in range(3, len(THE_EXAMPLE) - 1):
        letter = "B" if THE_EXAMPLE[i] == "A" else "A"
        try:
            state = from_link(THE_EXAMPLE[:i] + letter + THE_EXAMPLE[i + 1 :])
        except RegressionError:
            continue
        assert state == from_link(THE_EXAMPLE)  # only padding changed


def test_a_later_version_is_named_as_such():
    with pytest.raises(RegressionError, match="newer edition"):
        from_link("v3" + THE_EXAMPLE[2:])


@pytest.mark.parametrize(
    "link",
    [
        link_of(y=["80", "83"]),
        link_of(x=[4, 5, 6]),
        link_of(x=["4", "5", "16/3"]),
        link_of(x=["4", "5", "1e999999999"]),
        link_of(x=["4", "5", "nan"]),
        link_of(x=["4"] * 5001, y=["80"] * 5001),
        link_of(names=["\ud800", "y"]),
        link_of(show=["spread"]),
        link_of(line=["1/0", "1"]),
        link_of(window=[[7.0, 3.0], [70.0, 90.0]]),
        link_of(window=[[3.0, 5.0], [70.0, 90.0]]),
        link_of(window=[[3.0, float("inf")], [70.0, 90.0]]),
        link_of(window=[[3.0, float("nan")], [70.0, 90.0]]),
        packed(json.dumps(CONTENT).encode() + b" " * 20_000_000),
        packed(b"[" * 200_000),
        packed(b"\xff\xfe\xfd"),
        "v1-" + "A" * MAX_LENGTH,
        "v1-é",
    ],
    ids=range(18),
)
def test_whatever_is_not_a_state_is_called_damaged(link):
    assert from_link(link_of()).data.points[0] == (4, 80)
    with pytest.raises(RegressionError, match="damaged"):
        from_link(link)


def test_data_too_long_for_a_link_are_refused_and_not_thinned():
    lab = session()
    lab.load_table("\n".join(f"{i},{i * i % 977}" for i in range(6000)).encode())
    with pytest.raises(RegressionError, match="Download the points"):
        lab.link()
    assert lab.details(0)["link"] == ""


def opens_whole_or_is_refused(link):
    """A link that opens must also give a picture, a solution and a table without a fault."""
    lab = session()
    try:
        from_link(link)
    except RegressionError:
        return
    json.dumps([lab.load_link(link), lab.details(0)], allow_nan=False)
    assert lab.solution().encode()


@pytest.mark.parametrize("top", ["1e300", "9.9e299"])
def test_points_at_the_edge_of_floats_keep_their_numbers_and_lose_the_picture(top):
    view = session().load_link(link_of(y=["1", "2", top], window=None))
    assert view["panel"] is None
    assert view["facts"]
    assert "too large to draw" in view["notes"][-1]


def test_a_constant_too_small_for_a_float_to_halve():
    assert session().load_link(link_of(y=["1e-323"] * 3, show=["best"], window=None))["facts"]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)
NUMBER = st.builds(
    "{}e{}".format,
    st.integers(-9, 9) | st.integers(-(10**30), 10**30),
    st.sampled_from([0, 0, 0, -2, 9, 150, -150, 299, -299, 370, -370]),
)


@given(st.text() | st.binary().map(packed) | st.text("AeN_-09", max_size=30).map("v1-{}".format))
def test_fuzz_with_any_text(link):
    opens_whole_or_is_refused(link)


@given(st.sampled_from(list(CONTENT)), ANY_JSON)
def test_fuzz_with_any_value_in_any_field(field, value):
    opens_whole_or_is_refused(link_of(**{field: value}))


@settings(max_examples=40)
@given(st.lists(st.tuples(NUMBER, NUMBER), max_size=8), st.tuples(NUMBER, NUMBER), NUMBER)
def test_fuzz_with_extreme_numbers(points, line, c):
    x, y = [x for x, _ in points], [y for _, y in points]
    opens_whole_or_is_refused(link_of(x=x, y=y, line=line, c=c, window=None))
    opens_whole_or_is_refused(link_of(line=line, c=c))
