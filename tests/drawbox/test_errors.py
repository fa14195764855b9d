import pytest
from serial import SerialException

from kiosk.drawbox.errors import BoxErrorKind, diagnose


@pytest.mark.parametrize(
    ("cause", "kind"),
    [
        ("FileNotFoundError(2, 'Het systeem kan het bestand niet vinden.', None, 2)", BoxErrorKind.NOT_FOUND),
        ("PermissionError(13, 'Accès refusé.', None, 5)", BoxErrorKind.IN_USE),
    ],
)
def test_a_com_port_is_diagnosed_in_any_language_of_windows(cause, kind):
    assert diagnose("COM3", SerialException(f"could not open port 'COM3': {cause}")).kind is kind
