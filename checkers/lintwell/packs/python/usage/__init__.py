"""Works out which functions, classes and modules anything uses."""
