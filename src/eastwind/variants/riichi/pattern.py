"""How a yaku or a yakuman is defined."""

from collections.abc import Callable
from dataclasses import dataclass

from eastwind.variants.riichi.reading import Reading

Test = Callable[[Reading], bool]


@dataclass(frozen=True, slots=True)
class Pattern:
    """Its name and meaning are in the catalogue's `pattern` topic, under its code."""

    code: str
    value: int
    open_value: int
    """0 for a pattern that needs a closed hand."""
    example: str
    """A hand that has it: `concealed + winning tile`, then melds and circumstances."""
    applies: Test
    replaces: tuple[str, ...]


class Patterns(list[Pattern]):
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

        def add(test: Test) -> Test:
            self.append(
                Pattern(code, value, value if opened is None else opened, example, test, replaces)
            )
            return test

        return add

    def found_in(self, win: Reading) -> dict[str, int]:
        """The value of each pattern in a reading, by code."""
        found: dict[str, int] = {}
        replaced: tuple[str, ...] = ()
        for pattern in self:
            value = pattern.value if win.is_closed else pattern.open_value
            if value and pattern.applies(win):
                found[pattern.code] = value
                replaced += pattern.replaces
        return {code: value for code, value in found.items() if code not in replaced}
