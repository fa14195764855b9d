"""The kiosk against a bare Kivy scene and Chromium; see docs/developers/performance.md."""
