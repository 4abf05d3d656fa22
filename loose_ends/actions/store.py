"""rows.db. It holds ids, hashes and times, and no private text."""

from ..core.database import Database

# Row numbers, recent actions, what each door last showed, and what each digest last told.
# Reading Today writes here, so it is apart from what the page watches.
ROWS = Database(
    "rows",
    [
        [
            """CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            )""",
            "CREATE TABLE shown (id TEXT PRIMARY KEY, revision TEXT NOT NULL)",
            """CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0, asked TEXT NOT NULL
            )""",
            "CREATE TABLE last_digests (script TEXT PRIMARY KEY, at REAL NOT NULL, ids TEXT NOT NULL)",
        ],
        [
            """CREATE TABLE shown_in_chats (
                id TEXT NOT NULL, place TEXT NOT NULL, revision TEXT NOT NULL, at REAL NOT NULL,
                PRIMARY KEY (id, place)
            )""",
        ],
        [
            "ALTER TABLE shown_in_chats RENAME TO shown_at",
            "ALTER TABLE shown_at ADD COLUMN detail TEXT",
            "ALTER TABLE shown_at ADD COLUMN words TEXT",
            "ALTER TABLE shown_at ADD COLUMN in_full INTEGER NOT NULL DEFAULT 0",
            "INSERT INTO shown_at SELECT id, 'terminal:', revision, strftime('%s'), NULL, NULL, 0 FROM shown",
            "DROP TABLE shown",
            "ALTER TABLE actions ADD COLUMN why_final TEXT",
            "ALTER TABLE actions ADD COLUMN place TEXT",
            "CREATE TABLE paged (place TEXT PRIMARY KEY, ids TEXT NOT NULL)",
        ],
        [
            # What changed a repository is undone by its entry in the journal.
            """UPDATE actions SET undo = json_set(undo, '$.entry', coalesce(
                   json_extract(undo, '$.copy'), json_extract(undo, '$.tidy'),
                   json_extract(undo, '$.copies[0]'), substr(json_extract(undo, '$.merge.after'), 1, 32)
               )) WHERE source IN ('projects', 'review') AND EXISTS (
                   SELECT 1 FROM json_each(undo) WHERE key IN ('copy', 'tidy', 'copies', 'merge')
               )""",
        ],
    ],
)
