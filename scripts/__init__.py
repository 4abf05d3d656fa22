"""Tools for working on Loose Ends. The Makefile runs them."""
