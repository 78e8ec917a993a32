"""A number for each lane of packed boards, kept as one plane for each binary digit."""

from collections import defaultdict
from collections.abc import Iterable


class Tally:
    """Each lane's sum of the weights whose planes hold it.

    >>> tally = Tally([(5, 0b011), (-2, 0b110)], 0b111)
    >>> tally.best(0b111), tally.best(0b110)
    ((5, 1), (3, 2))
    """

    def __init__(self, terms: Iterable[tuple[int, int]], lanes: int) -> None:
        self._base = 0
        columns: dict[int, list[int]] = defaultdict(list)
        for weight, plane in terms:
            if not plane:
                continue
            # A loss here is a gain everywhere else.
            self._base += min(weight, 0)
            rest, gaining = abs(weight), plane if weight > 0 else plane ^ lanes
            while rest:
                columns[digit := rest & -rest].append(gaining)
                rest ^= digit
        self._digits: list[tuple[int, int]] = []
        while columns:
            column = columns.pop(digit := min(columns))
            total = column.pop()
            while column:
                one, other = column.pop(), column.pop() if column else 0
                odd = one ^ other
                if carry := one & other | odd & total:
                    columns[2 * digit].append(carry)
                total ^= odd
            self._digits.insert(0, (digit, total))

    def best(self, lanes: int) -> tuple[int, int]:
        """Return the greatest sum among some lanes, and the lanes that have it."""
        value = self._base
        for digit, plane in self._digits:
            if ahead := lanes & plane:
                value, lanes = value + digit, ahead
        return value, lanes
