"""A frozen value that is kept in the store."""

from dataclasses import replace
from typing import TYPE_CHECKING, Generic, TypeVar

from pi_app.storage.documents import Documents

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")


class Remembered(Generic[T]):
    """A frozen value that is saved whenever it is changed."""

    def __init__(self, documents: Documents, key: str, default: T) -> None:
        self._documents = documents
        self._key = key
        self._value = documents.get(key, type(default)) or default

    @property
    def value(self) -> T:
        return self._value

    @value.setter
    def value(self, value: T) -> None:
        self._value = value
        self._documents.put(self._key, value)

    def change(self, **fields: object) -> None:
        self.value = replace(self._value, **fields)
