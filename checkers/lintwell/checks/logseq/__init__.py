"""Rules about the modules of a Logseq template."""
