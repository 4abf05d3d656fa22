"""The read-only `loose_ends` tool."""

TOOLSET = "loose-ends"
SCHEMA = {
    "name": "loose_ends",
    "description": (
        "What is waiting on the owner, across all their profiles, most pressing first. It covers agents "
        "that wait for an answer or an approval right now, pinned questions, blocked, stranded and finished "
        "kanban cards, failed cron jobs, a stopped gateway, pending memory and skill writes, uncommitted "
        "work in watched repositories, and unfinished chats. It does not cover mail, calendars or pull "
        "requests. `checked` says what was looked at. Read-only."
    ),
    "parameters": {
        "type": "object",
        "properties": {
            "section": {"type": "string", "enum": ["needs_you", "finished", "at_risk", "pick_up", "waiting"]}
        },
    },
}
