"""Ablation grids: Ray Tune around Ray Train."""
