"""One scene for each chapter of the history. All are imagined: none copies a print or a likeness."""
