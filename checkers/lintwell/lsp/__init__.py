"""The language server. It translates between an editor and the checks, and decides nothing."""
