"""Shows and changes one checkout."""
