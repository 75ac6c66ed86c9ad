"""How a yaku or a yakuman is defined."""

from collections.abc import Callable, Iterator

from eastwind.game.score import Part, Unit
from eastwind.variants.riichi.reading import Reading

Test = Callable[[Reading], bool]


class Pattern:
    """Its name and meaning are in the catalogue's `pattern` topic, under its code."""

    def __init__(
        self, code: str, value: int, open_value: int, example: str, replaces: tuple[str, ...]
    ) -> None:
        self.code = code
        self.value = value
        self.open_value = open_value
        """0 for a pattern that needs a closed hand."""
        self.example = example
        """A hand that has it: `concealed + winning tile`, then melds and circumstances."""
        self.replaces = replaces


class _Check:
    def __init__(self, test: Test, part: Part, replaces: tuple[str, ...]) -> None:
        self.test = test
        self.part = part
        self.replaces = replaces


class Patterns:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._patterns: list[Pattern] = []
        self._when_closed: list[_Check] = []
        self._when_open: list[_Check] = []

    def __iter__(self) -> Iterator[Pattern]:
        return iter(self._patterns)

    def define(
        self,
        code: str,
        value: int,
        *,
        opened: int | None = None,
        example: str,
        replaces: tuple[str, ...] = (),
    ) -> Callable[[Test], Test]:
        """Add a pattern. `opened` is its value in an open hand, where that differs."""
        pattern = Pattern(code, value, value if opened is None else opened, example, replaces)

        def add(test: Test) -> Test:
            self._patterns.append(pattern)
            self._when_closed.append(_Check(test, Part(code, value, self._unit), replaces))
            if pattern.open_value:
                self._when_open.append(
                    _Check(test, Part(code, pattern.open_value, self._unit), replaces)
                )
            return test

        return add

    def found_in(self, win: Reading) -> list[Part]:
        found: list[Part] = []
        replaced: list[str] = []
        for check in self._when_closed if win.is_closed else self._when_open:
            if check.test(win):
                found.append(check.part)
                replaced += check.replaces
        return [part for part in found if part.code not in replaced] if replaced else found
