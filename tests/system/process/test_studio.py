"""The studio beside the real kiosk."""

from contextlib import closing

import pytest

from kiosk.paths import PACKAGED_CONTENT
from kiosk.studio.context import Studio
from tests.studio.conftest import Caller

pytestmark = pytest.mark.exhaustive


def test_a_kiosk_that_was_started_first_takes_up_a_publication(launch, state):
    kiosk = launch()
    studio = Studio(PACKAGED_CONTENT, state)
    with closing(studio.previews):
        caller = Caller(studio)
        caller.do("language/add", code="es")
        caller.do("variant/add", title="Zacht", like="archivist")
        caller.write("nl", "variant.zacht.summary", "Kleine winsten")
        caller.set("exhibit.yaml", ["default_variant"], "zacht")
        caller.publish()
    kiosk.reaches(variant="zacht")
    assert kiosk.faults == set()
