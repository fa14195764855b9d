"""What screens are made with: pages, text, buttons and motion. Knows nothing of the game."""
