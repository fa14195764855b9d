"""The staff's settings: what they are, and how settings.yaml holds them."""
