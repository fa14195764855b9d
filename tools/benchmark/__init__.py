"""The kiosk against a bare Kivy scene; see docs/performance.md."""
