"""The staff panel, for an attendant with no keyboard. See docs/attendant.md."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kiosk.ui.staff.panel import Panel

__all__ = ["Panel"]


def __getattr__(name: str) -> object:
    """Kivy must not be imported before the window is set up, and `choices` and `wording` need none."""
    if name != "Panel":
        raise AttributeError(name)
    from kiosk.ui.staff.panel import Panel

    return Panel
