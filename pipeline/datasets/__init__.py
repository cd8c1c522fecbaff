"""Labelled images: label formats, generated scenes and augmentation."""
