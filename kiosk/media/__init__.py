"""Decoding pictures, sound, film and captions. It knows nothing of the content folder."""
