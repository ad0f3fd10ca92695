"""Business rules, mined from a module and put in its own words."""
