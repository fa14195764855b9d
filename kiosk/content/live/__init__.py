"""Following edits to the content while the kiosk runs, and falling back on the last good version."""
