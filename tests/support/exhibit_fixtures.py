"""The exhibit without its window."""

from contextlib import ExitStack, closing

import pytest

from tests.support.exhibit_driver import ExhibitDriver


@pytest.fixture
def open_driver(tmp_path):
    """Opening it again closes it first. The state folder stays."""
    with ExitStack() as running:

        def open_driver(**options):
            running.close()
            return running.enter_context(closing(ExhibitDriver(tmp_path, **options)))

        yield open_driver


@pytest.fixture
def driver(open_driver):
    return open_driver()


@pytest.fixture
def boxed(open_driver):
    """A driver with a draw box connected."""
    return open_driver(box=True)
