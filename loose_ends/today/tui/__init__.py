"""`loose-ends triage`: Today as a full-screen list. Only `app` and `windows` know prompt_toolkit."""
