"""One rule a file, named as in the catalogue: a pure function from facts to hits."""
