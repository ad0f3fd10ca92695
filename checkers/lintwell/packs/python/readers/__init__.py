"""Readers that turn one Python file or manifest into facts: the records that rules check."""
