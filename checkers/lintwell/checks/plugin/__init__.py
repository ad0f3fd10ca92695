"""Rules about agent plugins: skills, manifests, workflows and routing."""
