import pytest


@pytest.fixture(autouse=True)
def _never_the_users_cache(private_cache):
    pass
