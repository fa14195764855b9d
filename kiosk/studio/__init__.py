"""The curator's studio: a local web app over the content folder. docs/developers/studio.md describes it."""
