"""HTML pages from a package's templates. Escaping is on, so users' text stays text."""

import jinja2

from boggle.errors import printable


def render_page(package: str, template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(package, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"grouped": "{:,}".format, "printable": printable}
    return environment.get_template(template).render(values)
