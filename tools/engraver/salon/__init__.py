"""The room, its furniture and its light."""
