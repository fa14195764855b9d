"""One reader for each file or folder of the content."""
