"""The days that `play` and `web` are given."""

import datetime

from boggle.errors import OptionError, quoted


def as_date(day: datetime.date | str | None, option: str = "--date") -> datetime.date:
    """Today, if none is given."""
    if isinstance(day, datetime.date):
        return datetime.date(day.year, day.month, day.day)  # of a datetime too
    try:
        return datetime.date.today() if day is None else datetime.date.fromisoformat(day)
    except (ValueError, TypeError):
        raise OptionError(f"{option} is a day as YYYY-MM-DD, not {quoted(str(day))}") from None
