"""A bounded cache that belongs to an object, and so ends with it."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class Memo(Generic[Value]):
    """A function with its latest results. Threads may share it, and a copy starts empty."""

    def __init__(self, function: Callable[..., Value], size: int) -> None:
        self._function, self._size = function, size
        self._remembering = lru_cache(size)(function)

    def __call__(self, *arguments: Hashable) -> Value:
        return self._remembering(*arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return Memo, (self._function, self._size)
