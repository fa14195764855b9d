"""What lies on the table, and the emblems of those who sit at it."""
