"""What every PDF is made with: canvas, paragraphs, fonts and charts."""
