"""The tables, and rows as records."""

from contextlib import suppress

from ..core.database import Database
from ..core.errors import LooseEndsError
from ..hermes.homes import Profile

DATABASE = Database(
    "study",
    [
        [
            """CREATE TABLE nodes (
                id TEXT PRIMARY KEY, profile TEXT NOT NULL, tree_id TEXT NOT NULL, parent_id TEXT,
                topic TEXT NOT NULL, question TEXT NOT NULL DEFAULT '', status TEXT NOT NULL,
                session_id TEXT, takeaway TEXT, answer TEXT,
                later INTEGER NOT NULL DEFAULT 0, asked INTEGER NOT NULL DEFAULT 0,
                unheard INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0,
                created_at REAL NOT NULL, updated_at REAL NOT NULL,
                carrier_turn TEXT, carrier_pid INTEGER, carried_until REAL,
                opener TEXT, opening_until REAL
            )""",
            "CREATE UNIQUE INDEX nodes_by_chat ON nodes (profile, session_id)",
            "CREATE INDEX nodes_by_tree ON nodes (tree_id)",
            "CREATE INDEX unheard_nodes ON nodes (parent_id) WHERE unheard",
            """CREATE TABLE widgets (
                id TEXT PRIMARY KEY, tree_id TEXT NOT NULL, node_id TEXT NOT NULL,
                title TEXT NOT NULL, question TEXT, buttons TEXT NOT NULL
            )""",
            "CREATE INDEX widgets_by_tree ON widgets (tree_id)",
        ]
    ],
)

_THREAD_PARENTS = """
    SELECT thread.session_id, coalesce(parent.session_id, root.session_id) AS source
    FROM nodes AS thread JOIN nodes AS parent ON parent.id = thread.parent_id
    JOIN nodes AS root ON root.id = thread.tree_id
    WHERE thread.profile = ? AND thread.session_id IS NOT NULL AND source IS NOT NULL
"""


def thread_parents(profile: Profile) -> dict[str, str]:
    """Maps each side thread's chat to the chat that its question came from. It holds with Study off too."""
    if DATABASE.exists(profile.data_folder):
        with (
            suppress(LooseEndsError),
            DATABASE.read(profile.data_folder) as db,
        ):  # Study's listing names a fault.
            return dict(map(tuple, db.execute(_THREAD_PARENTS, (profile.name,))))
    return {}
