name: loose-ends
version: 0.3.0
description: What is waiting on you, and where you left off, across all your profiles.
license: MIT
requires_hermes: ">=0.19.0"
provides_tools:
  - loose_ends
  - list_projects
  - get_project
  - list_branches
  - get_recent_commits
  - list_watch_paths
  - corkboard
  - study_branch
  - study_resolve
  - study_tree
  - study_visual
provides_hooks:
  - pre_llm_call
  - transform_llm_output
  - api_request_error
  - on_session_start
  - on_session_end
  - kanban_task_blocked
  - kanban_task_claimed
  - kanban_task_completed
  - on_kanban_dispatch_tick
  - on_human_input_request
  - on_human_input_resolved
  - pre_gateway_dispatch
  - pre_approval_request
  - post_approval_response
  - pre_tool_call
  - post_tool_call
provides_middleware:
  - llm_request
config_schema:
  activity:
    type: bool
    default: true
    label: Activity
    description: Agents that wait right now, cron jobs and cards that broke, and cards that finished.
  corkboard:
    type: bool
    default: true
    label: Corkboard
    description: Pins for what only you can do, and for blocked kanban cards.
  review:
    type: bool
    default: true
    label: Review
    description: Kanban cards that ask for your review, with their branch to read, send back or merge.
  projects:
    type: bool
    default: true
    label: Projects
    description: A git workbench over the folders that you watch, and the work that you could lose.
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
  study:
    type: bool
    default: true
    label: Study
    description: Side questions as a tree of chats, each ending in one takeaway.
  retention_days:
    type: int
    default: 30
    label: Days to keep closed pins
    description: 0 keeps them for good. Only the default profile's value counts.
  pending_review:
    type: bool
    default: false
    label: Review pending writes
    description: Lets the page show, approve and reject staged writes. Only the default profile's value counts.
  share_chat_titles:
    type: bool
    default: false
    label: Chat titles in messages
    description: Lets /le and the digest show chat titles and questions without Pickup's consent. Only the default profile's value counts.
  dns_server:
    type: str
    default: ""
    label: DNS server for checks
    description: host or host:port; empty for the system's own. Only the default profile's value counts.
