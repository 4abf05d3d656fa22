"""What a worker really ran, read from its chat."""
