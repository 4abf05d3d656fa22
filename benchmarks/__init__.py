"""Speed, memory and ranking quality. Each figure is a ratio within one run."""
