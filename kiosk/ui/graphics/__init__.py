"""What a page is made of: its scene graph, primitives and textures."""
