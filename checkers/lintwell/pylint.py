"""The pylint plugin: `pylint --load-plugins=lintwell.pylint`."""

from functools import partial

from astroid import nodes
from pylint.checkers import BaseRawFileChecker
from pylint.lint import PyLinter

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.errors import ConfigError
from lintwell.core.model.finding import Finding
from lintwell.core.project.addons import installed_catalogue
from lintwell.packs.python.readers.inferred import method_uses
from lintwell.session import Session

try:
    _CATALOGUE = installed_catalogue()
except ConfigError:  # The session meets it too, and makes a finding of it.
    _CATALOGUE = Catalogue()
_RULES = {name: rule for name, rule in _CATALOGUE.rules.items() if rule.pylint}
# Not on the checker, which `--jobs` pickles, opens and closes for every file.
_SESSION = Session()


class LintwellChecker(BaseRawFileChecker):
    name = "lintwell"

    def __init__(self, linter: PyLinter) -> None:
        self.msgs = {
            rule.pylint: ("%s", rule.pylint_symbol, rule.summary) for rule in _RULES.values()
        }
        super().__init__(linter)

    def check_consistency(self) -> None:
        """pylint allows a checker a hundred ids. Other packages' rules have a second hundred."""

    def process_module(self, node: nodes.Module) -> None:
        stream = node.stream()
        if not stream or not node.file:
            return
        with stream:
            content = stream.read()
        # Text from stdin is UTF-8, whatever its coding comment says.
        encoding = "utf-8" if node.file_bytes else node.file_encoding or "utf-8"
        result = _SESSION.check(
            node.file, content.decode(encoding, "replace"), partial(method_uses, node)
        )
        for finding in result.findings:
            self._add(finding)
        # pylint drops these itself, and calls the pragma useless if it never sees them.
        for finding in result.suppressed:
            if not self.linter.is_message_enabled(_RULES[finding.rule].pylint, finding.line):
                self._add(finding)

    def _add(self, finding: Finding) -> None:
        self.add_message(
            _RULES[finding.rule].pylint,
            line=finding.line,
            col_offset=finding.column - 1,
            args=(finding.message,),
        )


def register(linter: PyLinter) -> None:
    _SESSION.reset()
    linter.register_checker(LintwellChecker(linter))
