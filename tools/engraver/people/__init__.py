"""The company at the table: every sitter in every pose."""
