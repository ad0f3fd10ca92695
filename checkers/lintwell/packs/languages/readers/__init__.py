"""Turn source files and build files into facts."""
