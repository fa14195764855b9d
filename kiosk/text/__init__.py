"""How text breaks into lines and runs in either direction, on the screen and on paper alike."""
