"""The one gate for what leaves the machine: to a model, or to a messaging service."""
