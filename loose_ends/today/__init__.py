"""One ranked list, drawn from every feature."""
