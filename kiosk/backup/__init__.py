"""Backups of a kiosk's settings, tags, content and statistics. docs/technicians/backups.md describes them."""

# In the state folder. The running kiosk looks for these, and loads the rest of this package only then.
UNFINISHED_RESTORE = ".restore.ready"
RESTART_WANTED = ".restart-wanted"
