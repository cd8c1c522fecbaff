"""Pairing label files, result files and images by their names and folders."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable

from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.images.formats import EXTENSIONS, extension

_WORD = r"(train|val|test)(?:ing|id|idation|set)?"
_SPLIT = re.compile(rf"(?<![a-z]){_WORD}(?![a-z])")
_SPLIT_ALONE = re.compile(rf"{_WORD}[\W_]?(?:data|set|images|labels|\d{{4}})?(?:\.zip|\.tar|\.tar\.gz|\.tgz)?")
_PLAIN_FOLDERS = frozenset({"image", "images", "img", "imgs", "jpegimages", "gt", "gts", "labels", "annotations"})


def stem(path: str) -> str:
    name = path.rpartition("/")[2]
    return unicodedata.normalize("NFC", name.rpartition(".")[0] if extension(name) else name)


def image_name(label_path: str) -> str:
    """`gt_img_1.txt`, `poly_gt_img_1.txt`, `res_img_1.txt` and `img_1.jpg.txt` all belong to `img_1`."""
    name = re.sub(r"^(poly_gt_|gt_|res_)", "", stem(label_path))
    return stem(name) if extension(name) in EXTENSIONS else name


def split_of(path: str) -> str | None:
    """`train`, `val` or `test`, by the last such word in a path."""
    found = _SPLIT.findall(path.lower())
    return found[-1] if found else None


def _folder_splits(folders: list[str]) -> set[str]:
    """By the nearest folder that names any. Further up, `train_data` does but `test-project` does not."""
    for depth, folder in enumerate(name for name in map(str.lower, reversed(folders)) if name not in _PLAIN_FOLDERS):
        if (depth == 0 or _SPLIT_ALONE.fullmatch(folder)) and (found := _SPLIT.findall(folder)):
            return set(found)
    return set()


def are_in_different_splits(first: str, second: str) -> bool:
    """Splits reuse names, so one split's file is no stand-in for another's."""
    own, other = first.split("/")[:-1], second.split("/")[:-1]
    shared = next((n for n, (a, b) in enumerate(zip(own, other, strict=False)) if a != b), min(len(own), len(other)))
    splits = _folder_splits(own[shared:]), _folder_splits(other[shared:])
    return all(splits) and splits[0].isdisjoint(splits[1])


def name_key(name: str) -> str:
    """CTW1500's `0001001.txt` labels `1001.jpg`, Windows ignores case, and uploads lose their spaces."""
    name = name.strip()
    return name.lstrip("0") if name.isdecimal() else name.casefold().replace(" ", "_")


def _traits(name: str, path: str, split: str | None = None) -> list[Hashable]:
    """What a file may have in common with its partner, the most telling first."""
    *folders, file = path.split("/")
    splits = [split] if split else sorted(_folder_splits(folders))
    return [
        ("place", name, *folders),
        ("name", name),
        *(("split", each) for each in splits),
        *(("last folders", *folders[-count:]) for count in range(1, len(folders) + 1)),
        *([] if splits else [("no split",)]),
        ("file", file),
        *(("folder", folder) for folder in reversed(folders)),
    ]


class _Namesakes:
    """Files of one name. Each division is made once, so one name in N folders costs N steps and not N squared."""

    __slots__ = ("_parts", "members")

    def __init__(self) -> None:
        self.members: list[tuple[str, str]] = []
        self._parts: defaultdict[Hashable, _Namesakes] | None = None

    def preferring(self, trait: Hashable) -> _Namesakes:
        if len(self.members) == 1:
            return self
        if self._parts is None:
            parts: defaultdict[Hashable, _Namesakes] = defaultdict(_Namesakes)
            for member in self.members:
                for own in set(_traits(*member)):
                    parts[own].members.append(member)
            self._parts = parts
        part = self._parts.get(trait, self)
        return part if len(part.members) < len(self.members) else self


class NameIndex:
    def __init__(self, named_paths: Iterable[tuple[str, str]]) -> None:
        self._groups: defaultdict[str, _Namesakes] = defaultdict(_Namesakes)
        for name, path in named_paths:
            self._groups[name_key(name)].members.append((name, path))

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._groups

    def closest(self, name: str, like: str, split: str | None = None) -> list[str]:
        """The file of this name whose folders are most like those of `like`, or two that are equally so.

        `split` is that of `like`, where it is known better than its folders tell.
        """
        if (group := self._groups.get(name_key(name))) is None:
            return []
        for trait in _traits(name, like, split) if len(group.members) > 1 else ():
            group = group.preferring(trait)
        return [path for _, path in group.members[:2] if not are_in_different_splits(path, like)]

    def find(self, name: str, like: str, split: str | None = None) -> str | None:
        """A tie is refused."""
        paths = self.closest(name, like, split)
        if len(paths) > 1:
            raise tie(like, paths)
        return paths[0] if paths else None


def tie(like: str, paths: list[str]) -> TextsweepError:
    return TextsweepError(f"{like} could belong to {paths[0]} or to {paths[1]}; keep one of them")
