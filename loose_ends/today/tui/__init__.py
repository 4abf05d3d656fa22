"""`loose-ends triage`: Today as a full-screen list beside a detail pane. Only `app` knows prompt_toolkit."""
