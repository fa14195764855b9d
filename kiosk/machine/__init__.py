"""The computer itself: display power, the process, logs, the staff PIN and USB sticks."""
