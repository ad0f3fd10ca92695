"""Pages, components and style sheets. These need the extra `ui`."""
