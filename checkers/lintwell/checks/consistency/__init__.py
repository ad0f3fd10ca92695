"""Whether what a project says of itself is still true."""
