"""The rules that a team writes for itself."""
