"""The curator's studio: a local web app over the content folder. docs/studio.md describes it."""
