"""Reads and presses the rows of At risk, as the page does."""


class AtRisk:
    def __init__(self, api):
        self.api = api

    def rows(self, sweep=False):
        if sweep:
            self.api.post("/projects/refresh").raise_for_status()
        rows = self.api.get("/today").json()["items"]
        return [row for row in rows if row["section"] == "at_risk"]

    def reasons(self, sweep=False):
        return {row["title"]: row["reasons"] for row in self.rows(sweep)}

    def detail(self):
        return self.api.get("/today/detail", params={"id": self.rows()[0]["id"]}).json()

    def act(self, action, text=None, shown=None):
        row = shown or self.rows()[0]
        body = {"id": row["id"], "action": action, "revision": row["revision"], "text": text}
        return self.api.post("/today/act", json=body).json()

    def undo(self, done):
        return self.api.post("/today/undo", json={"undo_id": done["undo_id"]}).json()
