"""A repository's row on Today."""
