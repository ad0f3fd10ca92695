from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.python.packaging import Requirement


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(Requirement):
        return
    distributions = context.project.view(Distributions)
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
