"""One folder for each subject. `lintwell.core.pack` says what a pack is."""
