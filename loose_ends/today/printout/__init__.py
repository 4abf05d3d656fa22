"""Today, printed in a terminal."""
