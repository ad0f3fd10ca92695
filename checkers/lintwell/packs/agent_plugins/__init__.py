"""Agent plugins: skills, manifests and workflows, their scorecard, and `lintwell route`."""


def __getattr__(name: str) -> object:
    """Load the declaration only on demand. `route --hook` has no time to import `typing`."""
    if name != "PACK":
        raise AttributeError(name)
    from lintwell.packs.agent_plugins.declaration import PACK

    return PACK
