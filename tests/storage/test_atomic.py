from unittest.mock import Mock

import pytest

from kiosk.storage.atomic import retry_while_in_use


class SharingViolation(PermissionError):
    winerror = 32


def test_a_file_that_windows_finds_in_use_is_tried_until_it_is_free_or_time_is_up():
    change = Mock(side_effect=[SharingViolation, SharingViolation, None])
    retry_while_in_use(change, seconds=3600)
    assert change.call_count == 3
    with pytest.raises(SharingViolation):
        retry_while_in_use(Mock(side_effect=SharingViolation), seconds=0)


def test_any_other_refusal_is_not_tried_again():
    with pytest.raises(PermissionError):
        retry_while_in_use(Mock(side_effect=[PermissionError, None]))
