"""How a fan is defined."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from eastwind.game.score import Part, Unit
from eastwind.shapes import Group
from eastwind.variants.chinese.reading import Reading

R = TypeVar("R", bound=Reading)
Finding = bool | list[Group]
"""Whether the whole hand has a pattern, or else the groups that make it."""


@dataclass(frozen=True, slots=True)
class Pattern:
    """Its name and meaning are in the catalogue, under its unit and its code."""

    code: str
    value: int
    unit: Unit
    example: str
    """A hand that has it: `concealed + winning tile`, then melds and circumstances."""
    excludes: tuple[str, ...] = ()

    def part(self, groups: Iterable[Group] = ()) -> Part:
        return Part(self.code, self.value, self.unit, tiles=tuple(group.tiles for group in groups))


class Patterns(Generic[R]):
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._tests: list[tuple[Pattern, Callable[[R], Finding], bool]] = []

    def __iter__(self) -> Iterator[Pattern]:
        return (pattern for pattern, _, _ in self._tests)

    def define(
        self, code: str, value: int, *, example: str, excludes: str = "", each: bool = False
    ) -> Callable[[Callable[[R], Finding]], Callable[[R], Finding]]:
        """Add a pattern. With `each`, it counts once for every group found."""

        def add(test: Callable[[R], Finding]) -> Callable[[R], Finding]:
            pattern = Pattern(code, value, self._unit, example, tuple(excludes.split()))
            self._tests.append((pattern, test, each))
            return test

        return add

    def found_in(self, win: R) -> Iterator[tuple[Pattern, Sequence[Group]]]:
        for pattern, test, each in self._tests:
            if finding := test(win):
                groups = finding if isinstance(finding, list) else []
                if each:
                    yield from ((pattern, [group]) for group in groups)
                else:
                    yield pattern, groups


def scored(found: Iterable[tuple[Pattern, Sequence[Group]]]) -> list[Part]:
    """Highest first, without what a higher one excludes. An excluded one excludes nothing."""
    parts, excluded = [], set[str]()
    for pattern, groups in sorted(found, key=lambda finding: -finding[0].value):
        if pattern.code not in excluded:
            parts.append(pattern.part(groups))
            excluded.update(pattern.excludes)
    return parts


def total(parts: Iterable[Part]) -> int:
    return sum(part.value for part in parts)
