import pytest

from kiosk.content import load
from tools import large_content

pytestmark = pytest.mark.exhaustive


@pytest.mark.process
def test_enlarged_content_is_good_and_every_step_is_timed(capsys):
    assert large_content.main(["--times", "2"]) == 0
    assert capsys.readouterr().out.splitlines()[-1].endswith(" s  studio: publish")


def test_it_has_as_many_times_the_languages_and_pictures(tmp_path):
    once, twice = (large_content.enlarged(tmp_path / str(times), times) for times in (1, 2))
    assert len(load(twice).languages) == 2 * len(load(once).languages)
    assert len(list(twice.glob("pictures/**/*.*"))) == 2 * len(list(once.glob("pictures/**/*.*")))
