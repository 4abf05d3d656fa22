# A draft of plugin-catalog/loose-ends.yaml for Hermes's repository, written by `python -m scripts.catalog`.
# Whoever submits it fills in repo, sha and maintainer.
name: loose-ends
title: Loose Ends
repo: https://github.com/OWNER/loose-ends
sha: FULL_COMMIT_SHA
subdir: loose_ends
version: 0.3.0
description: What is waiting on you, and where you left off, across all your profiles.
maintainer: OWNER
tier: community
category: desktop
requires_hermes: '>=0.19.0'
known_issues:
  - Tested on Linux with Hermes 0.19.0 and 0.22.2, and not in Hermes Desktop itself.
capabilities:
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
  requires_env: []
