from tests.projects.conftest import clone, code, post, repo, seeded, swept, today

__all__ = ["clone", "code", "post", "repo", "seeded", "swept", "today"]
