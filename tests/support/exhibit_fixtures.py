"""The exhibit without its window."""

from contextlib import ExitStack, closing

import pytest

from tests.support.exhibit_driver import Hall


@pytest.fixture
def open_hall(tmp_path):
    """Opening it again closes it first. The state folder stays."""
    with ExitStack() as running:

        def open_hall(**options):
            running.close()
            return running.enter_context(closing(Hall(tmp_path, **options)))

        yield open_hall


@pytest.fixture
def hall(open_hall):
    return open_hall()


@pytest.fixture
def boxed(open_hall):
    """A hall with a draw box connected."""
    return open_hall(box=True)
