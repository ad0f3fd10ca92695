"""Find the file that an import means, as each language does."""
