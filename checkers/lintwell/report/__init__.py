"""The score, advice, trends and plans, and the formats that show them."""
