"""Removes worktrees and merged branches."""
