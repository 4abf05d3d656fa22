"""Review: a kanban card and its branch as one row, to read, send back, approve or merge."""
