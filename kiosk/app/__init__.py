"""The running exhibit, without its window: services, hours, saving and monitoring."""
