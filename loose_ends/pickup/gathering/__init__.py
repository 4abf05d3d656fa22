"""Gathers the chats, projects and files that cards are made from."""
