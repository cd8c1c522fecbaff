"""Label files that are JSON or XML."""

import json
from collections.abc import Callable, Iterable
from typing import Any
from xml.etree import ElementTree

from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.datasets.files import Files
from textsweep.pipeline.datasets.formats.base import MalformedError, located


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(f"not valid JSON at line {error.lineno} column {error.colno} ({error.msg})") from error
    except RecursionError as error:
        raise MalformedError("its JSON is nested too deeply") from error


def read_json(files: Files, path: str) -> Any:
    with located(path):
        return parse_json(files.text(path))


def read_xml(files: Files, path: str) -> ElementTree.Element:
    """With tags in lower case and without their namespaces."""
    try:
        root = ElementTree.XML(files.read(path).lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise TextsweepError(f"{path}: not valid XML ({error})") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    return root


def children(element: ElementTree.Element | None) -> dict[str, str]:
    """The text of each child, by its tag."""
    return {} if element is None else {child.tag: "".join(child.itertext()).strip() for child in element}


def each[T](place: str, records: Iterable[Any], parse: Callable[[Any], T]) -> list[T]:
    """Parses records, and numbers the one that is malformed: `place` is such as `a.json, shape`."""
    parsed = []
    for count, record in enumerate(records, start=1):
        with located(f"{place} {count}"):
            parsed.append(parse(record))
    return parsed


def identifier(value: Any) -> str:
    """`7`, `7.0` and `"7"` are one id."""
    return str(value).strip().removesuffix(".0")
