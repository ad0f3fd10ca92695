"""What a document says of the repository, each claim with its verdict."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from lintwell.core.model.documents import Link
from lintwell.core.project.files import File
from lintwell.core.project.paths import folders_above, name_of
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.consistency.docs.api import UNKNOWN, Api, Verdict
from lintwell.packs.consistency.docs.commands import Commands
from lintwell.packs.consistency.docs.links import STAND_IN, Places, is_for_contributors
from lintwell.packs.consistency.docs.variables import Variables
from lintwell.packs.consistency.facts import Command, Described, Retired, Span, Use, Variable
from lintwell.packs.consistency.text_search import Corpus
from lintwell.packs.python.imports.exports import named_modules

_DOTTED = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+")
_FILE = re.compile(r"\.(?:cfg|conf|html|ini|js|json|log|md|pyi?|rst|toml|txt|xml|ya?ml)$")
_PIPELINE = re.compile(
    r"\.github/workflows/|\.gitlab-ci|\.circleci/|azure-pipelines|Jenkinsfile|\.travis\.yml"
)


class Claim(NamedTuple):
    kind: str
    subject: str
    line: int
    column: int
    verdict: Verdict


class Claims:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._api = project.view(Api)
        self._commands = project.view(Commands)
        self._places = Places(project)
        self.of = cache(self._all_of)

    def _all_of(self, file: File) -> list[Claim]:
        if file.has(Retired) and not file.path.lower().startswith("readme"):
            return []
        claims = [*self._links(file), *self._spans(file), *self._examples(file)]
        claims += [c for command in file.facts(Command) for c in self._command(command, file)]
        for name, line, column in file.facts(Variable):
            if verdict := self._project.view(Variables).is_read(name):
                claims.append(Claim("variable", name, line, column, verdict))
        return list(dict.fromkeys(claims))

    def _links(self, file: File) -> Iterator[Claim]:
        for target, line, column in file.facts(Link):
            kind = "pipeline" if _PIPELINE.search(target) else "link"
            yield Claim(kind, target, line, column, self._places.link(target, file))

    def _spans(self, file: File) -> Iterator[Claim]:
        for span in file.facts(Span):
            name = span.text.removesuffix("()")
            if _DOTTED.fullmatch(name) and self._api.is_own(name):
                kind, verdict = "name", self._name(name, span, file)
            elif found := self._places.path(span.text, file):
                kind, verdict = "pipeline" if _PIPELINE.search(name) else "path", found
            else:
                continue
            is_moot = span.hedged and verdict.holds is False
            yield Claim(kind, span.text, span.line, span.column, UNKNOWN if is_moot else verdict)

    def _name(self, name: str, span: Span, file: File) -> Verdict:
        """`shop.debug` could as well be a setting, a logger, a file or a variable's attribute."""
        verdict = self._api.has(name)
        if verdict.holds is not False:
            return verdict
        package, second, *_ = name.split(".")
        if self._api.has(f"{package}.{name}").holds or _FILE.search(name):
            return UNKNOWN
        is_sure = self._api.has(f"{package}.{second}").holds or re.match("[A-Z]+[a-z]", second)
        is_code = is_sure or (span.text.endswith("()") and not self._is_variable(package, file))
        missing = verdict.fault.rpartition(" ")[2].strip("`")
        is_other = missing in self._described or name in self._project.view(named_modules)
        is_other = is_other or bool(STAND_IN.search(name)) or self._is_setting(missing, span)
        is_other = is_other or self._is_plural(missing, span)
        return verdict if is_code and not (is_other or self._is_javascript(name)) else UNKNOWN

    def _is_plural(self, word: str, span: Span) -> bool:
        """Of a class, as in "all `shop.Carts` are"."""
        is_like_one = word[:1].isupper() and span.text.endswith("s")
        return is_like_one and bool(self._api.has(span.text[:-1]).holds)

    def _is_setting(self, word: str, span: Span) -> bool:
        is_plain = word.islower() and not span.text.endswith("()")
        return is_plain and self._api.is_in_code(word, rf"""["']{word}["']""")

    def _is_javascript(self, name: str) -> bool:
        """A client for the browser often has the package's name."""
        in_code = rf"""(?m)^[^"'`/*\n]*\b{re.escape(name)}\b"""
        holders = self._project.view(Corpus).files_with(name, in_code)
        return any(path.endswith((".js", ".ts", ".tsx")) for path in holders)

    def _is_variable(self, name: str, file: File) -> bool:
        pattern = rf"(?m)^(?:>>> )?{name} = "
        if re.search(pattern, self._project.text_of(file.path)):
            return True
        holders = self._project.view(Corpus).files_with(name, pattern)
        return any(path.endswith(".py") for path in holders)

    @cached_property
    def _described(self) -> set[str]:
        """Sphinx can describe an interface that no class stands for, and link to that."""
        pages = [f for f in self._project.files.values() if f.kind == "restructured"]
        return {found.name for page in pages for found in page.facts(Described)}

    def _examples(self, file: File) -> Iterator[Claim]:
        gone: set[str] = set()
        for name, keyword, line, column in file.facts(Use):
            if not self._api.is_own(name):
                continue
            if keyword:
                yield Claim("keyword", f"{keyword}=", line, column, self._api.takes(name, keyword))
            elif not name.startswith(tuple(gone)):  # Its import has said so already.
                yield Claim("name", name, line, column, verdict := self._api.has(name))
                gone |= {f"{name}."} if verdict.holds is False else set()

    def _command(self, command: Command, file: File) -> Iterator[Claim]:
        words, line, folder, _ = command
        # Elsewhere, a command is meant for the reader's own project.
        is_here = folder is not None and is_for_contributors(file.path)
        home = self._project.view(Distributions).around(file.path)
        kinds = {
            "flag": self._commands.flags(words),
            "extra": self._commands.extras(words, home if is_here else None),
            "target": self._targets(command, file) if is_here else (),
            "path": self._scripts(command, file) if folder is not None else (),
        }
        for kind, verdicts in kinds.items():
            yield from (Claim(kind, subject, line, 1, verdict) for subject, verdict in verdicts)

    def _targets(self, command: Command, file: File) -> Iterator[tuple[str, Verdict]]:
        """It may be meant for the root, a folder around the document or the docs."""
        near = list(folders_above(file.path))
        is_about_folder = name_of(file.path).lower().startswith("readme")
        folders = near if is_about_folder else reversed(near)
        nearby = [dict(self._commands.targets(command.words, folder)) for folder in folders]
        found = [
            *nearby,
            *(dict(self._commands.targets(command.words, f)) for f in ("doc", "docs")),
        ]
        for name in dict.fromkeys(name for some in nearby for name in some):
            verdicts = [some[name] for some in found if name in some]
            yield name, next((v for v in verdicts if v.holds is not False), verdicts[0])

    def _scripts(self, command: Command, file: File) -> Iterator[tuple[str, Verdict]]:
        """A path that stands alone on a line may only be shown."""
        is_run = len(command.words) > 1 or command.words[0].startswith("./")
        for written, _ in self._commands.files(command.words, "") if is_run else ():
            if verdict := self._places.path(written, file):
                yield written, verdict
