from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.graph.repository.distributions import Distributions
from lintwell.model.finding import Hit
from lintwell.model.packaging import Requirement
from lintwell.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(Requirement):
        return
    distributions = context.views.made_by(Distributions)
    homes = distributions.all[""], distributions.around(file.path)
    found = (pair for home in homes for pair in home.conflicts if pair[0].file.path == file.path)
    for pin, (other_file, other) in {
        own.requirement._replace(group=""): other for own, other in found
    }.items():
        marker = pin.marker or other.marker
        place = f"{other_file.path}:{other.line}" + (f", where {marker}" if marker else "")
        message = f"`{pin.name}{pin.specifier}` cannot hold with `{other.specifier}` at {place}"
        data = {"other": {"path": other_file.path, "line": other.line}}
        yield Hit(message, pin.line, symbol=pin.name, data=data)
