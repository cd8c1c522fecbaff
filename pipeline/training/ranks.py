"""This process's place among the data-parallel workers. Without a process group it is the only one."""

from typing import Any

from torch import distributed


def rank_and_count() -> tuple[int, int]:
    return (distributed.get_rank(), distributed.get_world_size()) if distributed.is_initialized() else (0, 1)


def from_every_rank[T](own: T) -> list[T]:
    if not distributed.is_initialized():
        return [own]
    gathered: list[Any] = [None] * distributed.get_world_size()
    distributed.all_gather_object(gathered, own)
    return gathered


def from_first_rank[T](own: T) -> T:
    box = [own]
    if distributed.is_initialized():
        distributed.broadcast_object_list(box, src=0)
    return box[0]
