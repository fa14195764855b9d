"""Checking and decoding films."""
