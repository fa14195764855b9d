"""What the kiosk tells other programs: `/status`, the Hub and the watchdog."""
