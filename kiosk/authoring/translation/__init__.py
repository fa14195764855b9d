"""Exchanging texts with translators."""
