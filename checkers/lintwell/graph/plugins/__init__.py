"""Agent plugins as wholes: their skills, workflows, gateways and what ties them."""
