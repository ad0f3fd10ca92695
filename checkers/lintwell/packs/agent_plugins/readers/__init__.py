"""Readers for skills, manifests, workflows and notes."""
