"""Scoring detections against labels, by the protocols of the benchmarks."""
