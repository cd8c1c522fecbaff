"""Pictures that are mostly one colour, as scans and screens are, and the size of their print."""

import cv2
import numpy as np

from textsweep.models.geometry import Pixels
from textsweep.pipeline.detection.pixel_ops import halved

type Colour = tuple[int, ...]

INK = 16
"""Levels of difference from the paper."""
PAPER_SHARE = 0.7
SAMPLES_A_SIDE = 48
LARGE_PRINT, LEAST_LETTERS = 20, 30
"""Print is large if its median letter is this many pixels tall."""


def paper_colour(pixels: Pixels, share: float = PAPER_SHARE) -> Colour | None:
    rows, columns = (side // SAMPLES_A_SIDE + 1 for side in pixels.shape[:2])
    planes = pixels[::rows, ::columns].reshape(-1, 3).T.astype(np.int16, order="C")
    colour = np.partition(planes, middle := planes.shape[1] // 2)[:, middle]
    return tuple(colour.tolist()) if np.mean(np.abs(planes - colour[:, None]).max(axis=0) < INK) >= share else None


def has_large_print(pixels: Pixels, paper: Colour) -> bool:
    third = pixels.shape[1] // 3  # The middle one has letters enough, and small print elsewhere gets a closer look.
    grey = halved(np.asarray(cv2.cvtColor(pixels[:, third : 2 * third + 2], cv2.COLOR_RGB2GRAY)))
    way = cv2.THRESH_BINARY_INV if np.mean(paper) > 127 else cv2.THRESH_BINARY
    ink = cv2.threshold(grey, 0, 1, way | cv2.THRESH_OTSU)[1]
    outlines = cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = 2 * np.array(list(map(cv2.boundingRect, outlines))).reshape(-1, 4)[:, 2:]
    # The letters of small print run together, so a mark that is wider than tall goes by its height.
    heights = boxes[boxes.max(axis=1, initial=0) > 6, 1]
    return len(heights) >= LEAST_LETTERS and bool(np.median(heights) >= LARGE_PRINT)
