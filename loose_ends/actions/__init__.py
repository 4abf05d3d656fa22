"""The one path for actions: who asks, what they were shown, what their words mean, and the undo."""
