"""What every feature needs. It knows nothing of Hermes or git."""

VERSION = "0.3.0"
# Hermes sets one of these for the commands and the code that an agent runs.
AGENT_MARKS = ("HERMES_SESSION_ID", "HERMES_SESSION_KEY", "HERMES_KANBAN_TASK", "HERMES_RPC_SOCKET")
