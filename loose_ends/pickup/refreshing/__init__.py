"""Has the user's model write cards."""
