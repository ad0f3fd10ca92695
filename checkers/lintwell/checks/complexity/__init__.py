"""Rules about how much a reader must hold in mind."""
