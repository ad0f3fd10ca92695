"""The scorecard of Logseq templates."""
