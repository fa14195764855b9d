"""A round in words, poses and sounds."""
