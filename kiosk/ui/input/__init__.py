"""Turns touches and keys into a page's actions."""
