"""The automatic fix for deprecated-api."""

from fixing import one


def test_only_an_equivalent_api_is_replaced(project):
    code = "import datetime, logging\nlogging.warn('x')\ndatetime.datetime.utcnow()\n"
    assert one(project, "deprecated-api", code) == code.replace("warn", "warning")
