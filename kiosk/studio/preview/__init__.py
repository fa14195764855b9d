"""Pictures of the draft, drawn by the kiosk in a process of its own."""
