"""Setup, doctor, the first run, and the import from the plugins that Loose Ends replaces."""
