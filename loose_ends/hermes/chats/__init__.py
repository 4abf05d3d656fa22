"""Reads the chats that Hermes has stored."""
