"""Tools for those who maintain the kiosk. They are not installed with it."""
