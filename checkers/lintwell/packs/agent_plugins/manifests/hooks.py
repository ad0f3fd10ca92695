"""Checks hooks, which map an event to a list of matchers, each with a list of handlers."""

from collections.abc import Iterator

from lintwell.core.model.documents import Node
from lintwell.core.model.finding import Hit
from lintwell.packs.agent_plugins.manifests import shapes
from lintwell.packs.agent_plugins.manifests.shapes import FLAG, LIST, OBJECT, TEXT, defect
from lintwell.packs.agent_plugins.manifests.spelling import intended_name

_TOOL_EVENTS = (
    *("PreToolUse", "PostToolUse", "PostToolUseFailure"),
    *("PermissionRequest", "PermissionDenied"),
)
_TURN_EVENTS = (
    *("PostToolBatch", "Stop", "SubagentStop", "TaskCompleted", "TaskCreated", "TeammateIdle"),
    *("UserPromptExpansion", "UserPromptSubmit"),
)
_EVENTS_WITHOUT_A_MODEL = (
    *("ConfigChange", "CwdChanged", "DirectoryAdded", "Elicitation", "ElicitationResult"),
    *("FileChanged", "InstructionsLoaded", "MessageDisplay", "Notification", "PostCompact"),
    *("PreCompact", "SessionEnd", "StopFailure", "SubagentStart", "WorktreeCreate"),
    "WorktreeRemove",
)
_UNSUPPORTED_TYPES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_TOOL_EVENTS + _TURN_EVENTS, ()),
    **dict.fromkeys(_EVENTS_WITHOUT_A_MODEL, ("prompt", "agent")),
    **dict.fromkeys(("SessionStart", "Setup"), ("prompt", "agent", "http")),
}
_EVENTS = _UNSUPPORTED_TYPES.keys()
_REQUIRED_BY_TYPE = {
    "command": {"command": TEXT},
    "http": {"url": TEXT},
    "mcp_tool": {"server": TEXT, "tool": TEXT},
    "prompt": {"prompt": TEXT},
    "agent": {"prompt": TEXT},
}
_HANDLER_OPTIONS = {
    **dict.fromkeys(("if", "model", "shell", "statusMessage"), TEXT),
    **dict.fromkeys(("async", "asyncRewake", "once"), FLAG),
    **dict.fromkeys(("args", "allowedEnvVars"), shapes.TEXTS),
    "headers": shapes.TEXT_BY_NAME,
    "timeout": shapes.POSITIVE,
}
_MATCHER = '{"hooks": [{"type": "command", "command": ...}]}'


def check_hooks_file(root: Node) -> Iterator[Hit]:
    pairs = root.pairs
    if "hooks" in pairs:
        yield from check_hooks(pairs["hooks"])
    elif "modules" not in pairs:  # Hooks that are written as functions need no events.
        yield defect(root, "hooks", 'a hooks file must have its events inside `{"hooks": {...}}`')


def check_hooks(hooks: Node) -> Iterator[Hit]:
    if not OBJECT.accepts(hooks):
        yield defect(hooks, "hooks", "`hooks` must be an object that maps events to their matchers")
    elif OBJECT.accepts(inner := hooks.at("hooks")):
        yield defect(
            inner, "hooks", "the events belong directly under `hooks`, not in a second one"
        )
    elif any(TEXT.accepts(hooks.at(key)) for key in ("event", "matcher", "type")):
        yield defect(hooks, "hooks", f'hooks are listed by event, as in {{"Stop": [{_MATCHER}]}}')
    else:
        for event, matchers in hooks.pairs.items():
            yield from _check_event(event, matchers)


def _check_event(event: str, matchers: Node) -> Iterator[Hit]:
    if not LIST.accepts(matchers):
        subject = f"`{event}` must be" if event in _EVENTS else f"`{event}` must be an event with"
        yield defect(matchers, event, f"{subject} a list of matchers, such as [{_MATCHER}]")
        return
    if meant := intended_name(event, _EVENTS):
        yield shapes.misspelt(matchers, event, meant)
    elif not (event.isalnum() and event[0].isupper()):
        yield shapes.advice(matchers, event, f"`{event}` is not named like an event of Claude Code")
    for matcher in matchers.items:
        yield from shapes.check_object(
            matcher, f"a matcher of `{event}`", {"hooks": LIST}, {"matcher": TEXT}
        )
        for handler in matcher.at("hooks").items:
            yield from _check_handler(event, handler)


def _check_handler(event: str, handler: Node) -> Iterator[Hit]:
    kind = handler.at("type")
    required = {"type": TEXT, **_REQUIRED_BY_TYPE.get(kind.text, {})}
    options = _HANDLER_OPTIONS if kind.text in _REQUIRED_BY_TYPE else {}
    yield from shapes.check_object(handler, f"a hook of `{event}`", required, options)
    yield from shapes.check_choice(kind, _REQUIRED_BY_TYPE)
    if kind.text in _UNSUPPORTED_TYPES.get(event, ()):
        yield defect(kind, event, f"`{event}` does not run hooks of the type `{kind.text}`")
    if handler.at("if").text and event in _EVENTS and event not in _TOOL_EVENTS:
        message = f"a hook with `if` never runs on `{event}`, which is not about a tool call"
        yield defect(handler.at("if"), event, message)
    if "args" not in handler.pairs:
        yield from shapes.check_shell_command(handler.at("command"))
