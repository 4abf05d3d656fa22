name: loose-ends
version: 0.1.0
description: What is waiting on you, and where you left off, across all your profiles.
license: MIT
requires_hermes: ">=0.19.0"
provides_tools: []
provides_hooks: []
provides_middleware: []
config_schema:
  pickup:
    type: bool
    default: true
    label: Pickup
    description: Cards of unfinished work, drawn from your recent chats and projects.
  pending:
    type: bool
    default: true
    label: Pending
    description: Memory and skill writes that wait for your approval.
