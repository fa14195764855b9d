"""What the kiosk tells other programs and takes from them: the status port, the Hub and the watchdog."""
