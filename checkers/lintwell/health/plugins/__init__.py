"""The health of agent plugins: the rubric, the inventory and the advice."""
