"""Puts a page on the window. Screens never import this."""
