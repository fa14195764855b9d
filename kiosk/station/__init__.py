"""What keeps the kiosk running unattended: settings, PIN, statistics, hours, status and watchdog."""
