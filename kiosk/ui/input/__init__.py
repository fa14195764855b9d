"""From fingers and keys to the actions of a page."""
