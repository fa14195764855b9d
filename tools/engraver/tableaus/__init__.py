"""The twelve tableaus, one module each."""
