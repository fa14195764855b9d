"""Checks that look across the files of a content folder."""
