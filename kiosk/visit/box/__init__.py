"""What the draw box does to a visit."""
