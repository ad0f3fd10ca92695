"""What may import what: layers and forbidden imports, whoever's settings declare them."""
