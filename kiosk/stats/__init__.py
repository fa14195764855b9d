"""Usage statistics: counting, storing, exporting and merging."""
