"""Pages as tensors (height, width, 3): decoding and turning them, and the search's `pixel_ops`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import simplejpeg
import torch
from torch import Tensor
from torch.nn import functional

from textsweep.pipeline.detection import pixel_ops
from textsweep.pipeline.detection.photos import goes_whole
from textsweep.pipeline.images.raster import NO_TURN, TURNS
from textsweep.pipeline.images.undecoded import UndecodedJpeg


def decodes_jpegs(device: torch.device) -> bool:
    """Not where TorchCodec was built for another CUDA than torch was."""
    flat = np.full((64, 96, 3), (200, 120, 40), np.uint8)
    try:
        (pixels,) = _decoded([UndecodedJpeg(simplejpeg.encode_jpeg(flat), (64, 96, 3), 1, flat)], device)
    except ImportError, OSError, RuntimeError:
        return False
    return bool(np.allclose(pixels.cpu().numpy(), flat, atol=4))


def load(pages: Sequence[Any], device: torch.device) -> list[Any]:
    """Photos as tensors on the device, and other pages as they came."""
    jpegs = [page for page in pages if isinstance(page, UndecodedJpeg)]
    try:
        decoded = dict(zip(jpegs, _decoded(jpegs, device), strict=True)) if jpegs else {}
    except RuntimeError:  # nvJPEG refuses a whole batch for one file.
        decoded = {jpeg: upload([np.asarray(jpeg)], device)[0] for jpeg in jpegs}
    return [
        decoded[page] if isinstance(page, UndecodedJpeg) else upload([page], device)[0] if goes_whole(page) else page
        for page in pages
    ]


def upload(pictures: Sequence[Any], device: torch.device) -> Tensor:
    """One batch of arrays, or of tensors, of one shape."""
    if isinstance(pictures[0], Tensor):
        return torch.stack(list(pictures))
    batch = torch.empty((len(pictures), *pictures[0].shape), dtype=torch.uint8, pin_memory=device.type == "cuda")
    np.stack(pictures, out=batch.numpy())
    return batch.to(device, non_blocking=True)


def _decoded(jpegs: list[UndecodedJpeg], device: torch.device) -> list[Tensor]:
    from torchcodec.decoders import decode_jpeg  # type: ignore[attr-defined]

    pages = []
    for jpeg, planes in zip(jpegs, decode_jpeg([jpeg.data for jpeg in jpegs], device=device), strict=True):
        transpose, *reverse = TURNS.get(jpeg.orientation, NO_TURN)
        pixels = planes.permute(2, 1, 0) if transpose else planes.permute(1, 2, 0)
        pages.append(pixels.flip([axis for axis in (0, 1) if reverse[axis]]) if any(reverse) else pixels)
    return pages


def _planes(pixels: Tensor) -> Tensor:
    return pixels.permute(2, 0, 1)[None].float()


def _pixels(planes: Tensor) -> Tensor:
    return planes[0].add_(0.5).clamp_(0, 255).byte().permute(1, 2, 0)


@pixel_ops.halved.register
def _halved(pixels: Tensor) -> Any:
    rows, columns = (round(side / 2) for side in pixels.shape[:2])  # As OpenCV rounds them.
    return _pixels(functional.avg_pool2d(_planes(pixels), 2, ceil_mode=True))[:rows, :columns]


@pixel_ops.doubled.register
def _doubled(pixels: Tensor) -> Any:
    return _pixels(functional.interpolate(_planes(pixels), scale_factor=2.0, mode="bicubic"))


@pixel_ops.resized.register
def _resized(pixels: Tensor, width: int, height: int) -> Any:
    return _pixels(functional.interpolate(_planes(pixels), (height, width), mode="bilinear", antialias=True))


@pixel_ops.padded.register
def _padded(pixels: Tensor, repeated: pixel_ops.Size, size: pixel_ops.Size) -> Any:
    pixel_ops.fill(larger := pixels.new_empty((*size, 3)), pixels, repeated)
    return larger
