"""The curator's unpublished edits: keeping, merging and publishing them."""
