"""Changing a content folder by program, so that it stays a folder that people edit by hand."""
