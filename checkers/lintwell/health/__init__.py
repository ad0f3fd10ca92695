"""What is made from findings and facts: scores, advice and the report."""
