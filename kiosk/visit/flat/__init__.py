"""The flat table: six stations round the one table."""
