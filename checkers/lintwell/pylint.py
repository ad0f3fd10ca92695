"""The pylint plugin: `pylint --load-plugins=lintwell.pylint`."""

from functools import partial

from astroid import nodes
from pylint.checkers import BaseRawFileChecker
from pylint.lint import PyLinter

from lintwell.core.import_path import ImportingFrom, library_path

with ImportingFrom(library_path()):
    from lintwell.core.catalogue import Catalogue
    from lintwell.core.model.errors import ConfigError
    from lintwell.core.model.finding import Finding
    from lintwell.core.project.addons import installed_catalogue
    from lintwell.packs.python.readers.astroid_methods import method_uses
    from lintwell.session import Session

    try:
        _CATALOGUE = installed_catalogue()
    except ConfigError:  # The session gets the same error, and reports it as a finding.
        _CATALOGUE = Catalogue()

_PYLINT_RULES = {name: rule for name, rule in _CATALOGUE.rules.items() if rule.pylint}
# This is global because `--jobs` pickles, opens and closes the checker for every file.
_SESSION = Session()


class LintwellChecker(BaseRawFileChecker):
    name = "lintwell"

    def __init__(self, linter: PyLinter) -> None:
        rules = _PYLINT_RULES.values()
        self.msgs = {rule.pylint: ("%s", rule.pylint_symbol, rule.summary) for rule in rules}
        super().__init__(linter)

    def check_consistency(self) -> None:
        """Skip pylint's limit of 100 ids per checker. Third-party rules use a second hundred."""

    def process_module(self, node: nodes.Module) -> None:
        stream = node.stream()
        if not stream or not node.file:
            return
        with stream:
            content = stream.read()
        # Text from stdin is UTF-8, whatever its coding comment says.
        encoding = node.file_encoding
        if node.file_bytes or not encoding:
            encoding = "utf-8"
        text = content.decode(encoding, "replace")
        result = _SESSION.check(node.file, text, partial(method_uses, node))
        for finding in result.findings:
            self._add_finding(finding)
        # pylint drops these itself, and calls the pragma useless if it never sees them.
        for finding in result.suppressed:
            if not self.linter.is_message_enabled(_PYLINT_RULES[finding.rule].pylint, finding.line):
                self._add_finding(finding)

    def _add_finding(self, finding: Finding) -> None:
        self.add_message(
            _PYLINT_RULES[finding.rule].pylint,
            line=finding.line,
            col_offset=finding.column - 1,
            args=(finding.message,),
        )


def register(linter: PyLinter) -> None:
    _SESSION.reset()
    linter.register_checker(LintwellChecker(linter))
