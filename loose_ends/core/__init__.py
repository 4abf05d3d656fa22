"""What every feature needs. It knows nothing of Hermes or git."""

VERSION = "0.3.0"
# We set it for a worker's code that the owner's check runs.
IN_CHECK = "LOOSE_ENDS_CHECK"
# Hermes sets one of the others for the commands and the code that an agent runs.
AGENT_MARKS = ("HERMES_SESSION_ID", "HERMES_SESSION_KEY", "HERMES_KANBAN_TASK", "HERMES_RPC_SOCKET", IN_CHECK)
