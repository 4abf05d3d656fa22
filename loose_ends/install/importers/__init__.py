"""One module for each replaced plugin that stored something. Each has `places` and `take`."""
