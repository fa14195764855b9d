"""The screens of the flat table. Only that layout loads them."""
