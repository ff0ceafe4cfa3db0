"""The size of a page. Lengths are in points, of which an inch has 72."""

import math
import re
from typing import NamedTuple, Self

from boggle.errors import OptionError, quoted

MM = 72 / 25.4

_NAMED = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
_EITHER = (_NAMED["a4"][0], _NAMED["letter"][1])  # what fits on both
_LEAST_INCHES, _MOST_INCHES = 3, 100
_INCHES = r"\s*([0-9]{1,9}(?:[.,][0-9]{1,9})?)\s*(?:in|\")?\s*"
_USUAL_MARGIN = 14 * MM
_USUAL_EM = 10.5


class Paper(NamedTuple):
    size: tuple[float, float] | None  # without one, the printer's is used
    margin: float
    foot: float  # the bottom margin, which holds the page's number
    width: float  # these two are within the margins
    height: float
    em: float  # the size of ordinary text
    gutter: float  # the margin at a book's spine

    @classmethod
    def of(cls, page: str | None) -> Self:
        size = None if page is None else _size_of(page)
        across, down = size or _EITHER
        scale = math.sqrt(across * down / math.prod(_EITHER))
        margin = min(_USUAL_MARGIN * max(scale, 1), min(across, down) / 10)
        foot = 1.2 * margin
        width, height = across - 2 * margin, down - margin - foot - 2  # browsers round a page
        em = min(_USUAL_EM * max(scale, math.sqrt(scale)), min(width, height) / 26)
        return cls(size, margin, foot, width, height, em, margin)

    def with_gutter(self, gutter: float) -> Self:
        return self._replace(gutter=gutter, width=self.width + self.gutter - gutter)


def _size_of(page: str) -> tuple[float, float]:
    name = page.strip().lower()
    if name in _NAMED:
        return _NAMED[name]
    match = re.fullmatch(f"{_INCHES}[x×]{_INCHES}", name)
    if not match:
        raise OptionError(
            f"--page is a4, letter or width x height in inches, such as 6x9, not {quoted(page)}"
        )
    across, down = (float(side.replace(",", ".")) for side in match.groups())
    if not _LEAST_INCHES <= min(across, down) <= max(across, down) <= _MOST_INCHES:
        raise OptionError(
            f"--page is in inches, and a side is from {_LEAST_INCHES} to {_MOST_INCHES}, "
            f"not {quoted(page)}; an inch is 25.4 mm"
        )
    return 72 * across, 72 * down
