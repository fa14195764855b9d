"""What `tools.soak` and `tools.monkey` are made of. Open the window before importing any of it."""
