"""The hat of ŷ in a worked solution, which WebKit and Firefox each place in their own way."""

from gentlereg.explain.latex import parse
from gentlereg.explain.mathml import mathml
from tests.browser.harness import serve
from tests.browser.test_other_browsers import engine  # noqa: F401

HEIGHT = "$('math').getBoundingClientRect().height / 100"  # in ems


def test_a_hat_rests_on_its_letter(engine, tmp_path):  # noqa: F811
    y_hat = mathml(parse(r"\hat{y}"))
    page = f'<!doctype html><meta charset="utf-8"><p style="font-size: 100px">{y_hat}'
    (tmp_path / "hat.html").write_text(page, "utf-8")
    with serve(tmp_path) as address:
        engine.open(address + "hat.html")
        assert 0.7 < engine.value(HEIGHT) < 1.15
