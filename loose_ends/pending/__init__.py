"""Memory and skill writes that wait for approval."""
