"""The parts of `tools.soak` and `tools.monkey`. Open the window before importing any of it."""
