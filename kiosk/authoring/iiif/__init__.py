"""Fetching a picture and its credit from a collection's IIIF server."""
