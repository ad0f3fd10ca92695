"""Rules about web pages, components and style sheets."""
