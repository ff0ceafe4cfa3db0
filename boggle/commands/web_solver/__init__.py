"""`web-solver`: the solver for browsers and Node, as a module or a page."""
