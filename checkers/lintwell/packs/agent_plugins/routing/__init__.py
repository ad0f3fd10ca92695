"""`lintwell route`, which ranks the skills that fit a prompt."""
