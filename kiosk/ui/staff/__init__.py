"""The staff panel, for an attendant with no keyboard. See docs/attendant.md."""

from kiosk.ui.staff.panel import Panel

__all__ = ["Panel"]
