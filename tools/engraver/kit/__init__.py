"""Things that several pictures share: skies, plants, water, buildings, rooms and people."""
