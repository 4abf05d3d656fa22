"""Opens, follows and merges pull requests."""
