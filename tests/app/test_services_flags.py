"""Start-up options that name what the content does not have."""

import pytest

from kiosk.faults import Fault


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"language": "es"}, "no language 'es'"),
        ({"variant": "biribi"}, "no variant 'biribi'"),
        ({"players": 7}, "not offered for 7 players"),
    ],
)
def test_the_kiosk_plays_on_with_what_there_is_and_says_so(open_driver, flags, cause):
    driver = open_driver(**flags)
    driver.begin()
    assert (driver.status["language"], driver.status["variant"], len(driver.status["jetons"])) == (
        "nl",
        "original",
        6,
    )
    assert cause in driver.services.faults.current[Fault.SETTINGS]
