"""Checks a document's claims: that the links, paths, names, commands and variables exist."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from lintwell.core.model.documents import Link
from lintwell.core.project.files import File
from lintwell.core.project.paths import folders_above, name_of
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.consistency.docs.commands import CommandChecker, Verdicts
from lintwell.packs.consistency.docs.links import PLACEHOLDER_NAME, LinkChecker, is_for_contributors
from lintwell.packs.consistency.docs.names import NameChecker
from lintwell.packs.consistency.docs.variables import VariableChecker
from lintwell.packs.consistency.docs.verdict import UNKNOWN, Verdict
from lintwell.packs.consistency.facts import (
    CodeSpan,
    DescribedName,
    ExampleUse,
    InactiveRecord,
    ShellCommand,
    Variable,
)
from lintwell.packs.consistency.text_search import TextSearch
from lintwell.packs.python.imports.exports import named_modules

_DOTTED_NAME = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+")
_FILE_SUFFIX = re.compile(r"\.(?:cfg|conf|html|ini|js|json|log|md|pyi?|rst|toml|txt|xml|ya?ml)$")
_PIPELINE_PATH = re.compile(
    r"\.github/workflows/|\.gitlab-ci|\.circleci/|azure-pipelines|Jenkinsfile|\.travis\.yml"
)


class Claim(NamedTuple):
    kind: str
    subject: str
    """The link, path, name or flag that is claimed to exist, as the document writes it."""
    line: int
    column: int
    verdict: Verdict


class ClaimChecker:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._names = project.view(NameChecker)
        self._commands = project.view(CommandChecker)
        self._links = LinkChecker(project)
        self._search = project.view(TextSearch)
        self.claims_in = cache(self._check_document)

    def _check_document(self, file: File) -> list[Claim]:
        if file.has(InactiveRecord) and not file.path.lower().startswith("readme"):
            return []
        claims = [*self._link_claims(file), *self._span_claims(file), *self._example_claims(file)]
        for command in file.facts(ShellCommand):
            claims += self._command_claims(command, file)
        for name, line, column in file.facts(Variable):
            if verdict := self._project.view(VariableChecker).check(name):
                claims.append(Claim("variable", name, line, column, verdict))
        return list(dict.fromkeys(claims))

    def _link_claims(self, file: File) -> Iterator[Claim]:
        for target, line, column in file.facts(Link):
            kind = "pipeline" if _PIPELINE_PATH.search(target) else "link"
            yield Claim(kind, target, line, column, self._links.check_link(target, file))

    def _span_claims(self, file: File) -> Iterator[Claim]:
        for span in file.facts(CodeSpan):
            name = span.text.removesuffix("()")
            if _DOTTED_NAME.fullmatch(name) and self._names.starts_in_project(name):
                kind, verdict = "name", self._check_name(name, span, file)
            elif path_verdict := self._links.check_path(span.text, file):
                kind = "pipeline" if _PIPELINE_PATH.search(name) else "path"
                verdict = path_verdict
            else:
                continue
            if span.is_hedged and verdict.holds is False:
                verdict = UNKNOWN
            yield Claim(kind, span.text, span.line, span.column, verdict)

    def _check_name(self, name: str, span: CodeSpan, file: File) -> Verdict:
        """Check a name in prose, where `shop.debug` may also be a setting, a logger or a file."""
        verdict = self._names.check(name)
        if verdict.holds is not False:
            return verdict
        package, child, *_ = name.split(".")
        if self._names.check(f"{package}.{name}").holds or _FILE_SUFFIX.search(name):
            return UNKNOWN
        is_python_name = (
            self._names.check(f"{package}.{child}").holds
            or re.match("[A-Z]+[a-z]", child)
            or (span.text.endswith("()") and not self._is_assigned(package, file))
        )
        missing_part = verdict.problem.rpartition(" ")[2].strip("`")
        if not is_python_name or self._has_other_meaning(span.text, missing_part):
            return UNKNOWN
        return verdict

    def _has_other_meaning(self, text: str, missing: str) -> bool:
        """Whether the text may mean something for which its `missing` part need not be defined."""
        name = text.removesuffix("()")
        may_be_setting = missing.islower() and not text.endswith("()")
        may_be_plural = missing[:1].isupper() and text.endswith("s")  # "All `shop.Carts` are..."
        return (
            missing in self._described_names
            or bool(PLACEHOLDER_NAME.search(name))
            or self._names.is_django_model(*name.split(".")[:2])
            or name in self._project.view(named_modules)
            or (may_be_setting and self._names.is_in_code(missing, rf"""["']{missing}["']"""))
            or (may_be_plural and bool(self._names.check(text[:-1]).holds))
            or self._is_used_in_javascript(name)
        )

    def _is_used_in_javascript(self, name: str) -> bool:
        """Whether JavaScript uses the name, as a browser client often has the package's name."""
        paths = self._search.files_with(name, rf"""(?m)^[^"'`/*\n]*\b{re.escape(name)}\b""")
        return any(path.endswith((".js", ".ts", ".tsx")) for path in paths)

    def _is_assigned(self, name: str, file: File) -> bool:
        pattern = rf"(?m)^(?:>>> )?{name} = "
        if re.search(pattern, self._project.text_of(file.path)):
            return True
        return any(path.endswith(".py") for path in self._search.files_with(name, pattern))

    @cached_property
    def _described_names(self) -> set[str]:
        """The names that Sphinx pages describe by hand, which need no class behind them."""
        pages = [file for file in self._project.files.values() if file.kind == "restructured"]
        return {described.name for page in pages for described in page.facts(DescribedName)}

    def _example_claims(self, file: File) -> Iterator[Claim]:
        missing_prefixes: set[str] = set()
        for name, keyword, line, column in file.facts(ExampleUse):
            if not self._names.starts_in_project(name):
                continue
            if keyword:
                verdict = self._names.check_keyword(name, keyword)
                yield Claim("keyword", f"{keyword}=", line, column, verdict)
            elif not name.startswith(tuple(missing_prefixes)):  # Its import was reported already.
                verdict = self._names.check(name)
                yield Claim("name", name, line, column, verdict)
                if verdict.holds is False:
                    missing_prefixes.add(f"{name}.")

    def _command_claims(self, command: ShellCommand, file: File) -> Iterator[Claim]:
        words, line, folder, _ = command
        # In a guide for users, a command is meant for the reader's own project.
        runs_here = folder is not None and is_for_contributors(file.path)
        distribution = self._project.view(Distributions).nearest(file.path) if runs_here else None
        verdicts_by_kind = {"flag": self._commands.check_flags(words)}
        verdicts_by_kind["extra"] = self._commands.check_extras(words, distribution)
        if runs_here:
            verdicts_by_kind["target"] = self._check_targets(words, file)
        if folder is not None:
            verdicts_by_kind["path"] = self._check_files(words, file)
        for kind, verdicts in verdicts_by_kind.items():
            yield from (Claim(kind, subject, line, 1, verdict) for subject, verdict in verdicts)

    def _check_targets(self, words: Sequence[str], file: File) -> Verdicts:
        """Check make or npm targets, which may be meant for any folder above, or for the docs."""
        folders = list(folders_above(file.path))
        if not name_of(file.path).lower().startswith("readme"):
            folders.reverse()  # Only a README is first of all about its own folder.
        above = [pair for f in folders for pair in self._commands.check_targets(words, f)]
        in_docs = [pair for f in ("doc", "docs") for pair in self._commands.check_targets(words, f)]
        for name in dict(above):
            verdicts = [verdict for target, verdict in above + in_docs if target == name]
            yield name, next((v for v in verdicts if v.holds is not False), verdicts[0])

    def _check_files(self, words: Sequence[str], file: File) -> Verdicts:
        if len(words) == 1 and not words[0].startswith("./"):
            return  # A path that stands alone on a line may only be shown, not run.
        for path, _ in self._commands.check_files(words, ""):
            if verdict := self._links.check_path(path, file):
                yield path, verdict
