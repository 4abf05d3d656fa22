"""The Hermes around us: what it can do, and its processes."""
