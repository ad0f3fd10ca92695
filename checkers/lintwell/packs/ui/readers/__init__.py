"""Readers for HTML, JSX, Vue, Svelte and style sheets."""
