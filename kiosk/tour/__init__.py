"""Driving the real kiosk by program, for the tour, the audit, the tests and the benchmarks."""
