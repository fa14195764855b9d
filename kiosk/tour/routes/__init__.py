"""Routes: the taps that lead through every screen and state."""
