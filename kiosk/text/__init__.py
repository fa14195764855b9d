"""Line breaking and bidirectional text, for the screen and for PDFs."""
