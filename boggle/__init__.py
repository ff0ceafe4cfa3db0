"""A very fast Boggle solver. What this module exports is public; the rest is not."""

import lazy_loader as _lazy

from boggle.version import VERSION as _VERSION

__version__ = _VERSION

# __init__.pyi lists the names. Each is imported when first used, so a command loads little.
__getattr__, __dir__, __all__ = _lazy.attach_stub(__name__, __file__)
