"""The Cavagnole museum kiosk."""
