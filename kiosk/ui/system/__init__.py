"""The window, X11 and SDL."""
