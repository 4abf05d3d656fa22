"""All that Loose Ends knows of Hermes. No other package imports it."""
