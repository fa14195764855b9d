"""Decoding, reducing and tiling pictures."""
