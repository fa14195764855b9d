"""The staff panel, for an attendant with no keyboard. See docs/staff/attendant.md."""
