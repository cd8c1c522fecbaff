"""Counts that depend on the threshold, in a form that the page can add up for a million rows.

A level is a threshold in hundredths. A row's count is stored as steps, each an amount and the highest level at which it
still counts: two detections that score 0.816 are the step (81, 2).
"""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike, NDArray

LEVELS = np.arange(101)
_THRESHOLDS = (LEVELS / 100).astype(np.float32)  # As scores are stored: in float32, 0.7 is a little under 0.7.

type Integers = NDArray[np.integer[Any]]


def levels_of(scores: ArrayLike) -> Integers:
    """The highest level at which each score is kept."""
    return np.searchsorted(_THRESHOLDS[1:], np.asarray(scores, np.float32), side="right")


def kept_at_each_level(levels: Integers) -> Integers:
    return np.bincount(levels, minlength=len(LEVELS))[::-1].cumsum()[::-1]


def steps_of_items(row_count: int, rows: Integers, levels: Integers, other_levels: Integers | None = None) -> pa.Array:
    """Counts items, each in a row. With `other_levels`, an item must also pass a second table's threshold."""
    named = {"levels": levels} | ({} if other_levels is None else {"other_levels": other_levels})
    shape = (row_count, *[len(LEVELS)] * len(named))
    keys, amounts = np.unique(np.ravel_multi_index((rows, *named.values()), shape), return_counts=True)
    rows, *distinct = np.unravel_index(keys, shape)
    return _lists(row_count, rows, amounts, dict(zip(named, distinct, strict=True)))


def steps_of_counts(counts: Integers) -> pa.Array:
    """From a matrix with each row's count at each level."""
    amounts = -np.diff(counts, append=0)
    rows, levels = np.nonzero(amounts)
    return _lists(len(counts), rows, amounts[rows, levels], {"levels": levels})


def _lists(row_count: int, rows: Integers, amounts: Integers, levels: dict[str, Integers]) -> pa.Array:
    fields = {name: values.astype(np.uint8) for name, values in levels.items()} | {"amounts": amounts.astype(np.int32)}
    offsets = np.searchsorted(rows, np.arange(row_count + 1)).astype(np.int32)
    return pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(list(fields.values()), list(fields)))


def flat_fields(lists: pa.Array) -> tuple[Integers, dict[str, NDArray[Any]]]:
    """Of a column of lists of structs: each list's length, and each field's values end to end. A null is empty."""
    items = pc.list_flatten(lists)
    fields = {field.name: pc.struct_field(items, field.name).to_numpy() for field in items.type}
    return pc.list_value_length(lists).fill_null(0).to_numpy(), fields


def totals_of(steps: pa.Array) -> Integers:
    """Each row's count with nothing dropped."""
    lengths, fields = flat_fields(steps)
    return np.bincount(np.repeat(np.arange(len(steps)), lengths), fields["amounts"], len(steps)).astype(int)


def steps_as_json(steps: pa.Array) -> dict[str, list[int]]:
    lengths, fields = flat_fields(steps)
    return {name: values.tolist() for name, values in {"lengths": lengths, **fields}.items()}
