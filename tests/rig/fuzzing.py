"""Sends schemathesis's requests, valid and not, to every route of an app."""

import os
from pathlib import Path
from typing import Any

import schemathesis
from fastapi import FastAPI
from fastapi.testclient import TestClient
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from .waiting import ended_job

# For a deeper run: FUZZ_EXAMPLES=200 .venv/bin/pytest -k no_request_breaks
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "5"))


def fuzz(
    app: FastAPI, sandbox: Path, known: dict[str, str], headers: dict[str, str], skip: tuple[str, ...] = ()
) -> int:
    """Returns the number of requests. `known` fills path parameters, so that most get past a 404."""
    schema = schemathesis.openapi.from_dict(app.openapi())
    client = TestClient(app, headers=headers, follow_redirects=False)
    calls = 0
    for found in schema.get_all_operations():
        operation = found.ok()
        if operation.path.startswith(skip):
            continue
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

        @settings(max_examples=EXAMPLES, phases=[Phase.generate])
        @given(cases, st.integers(0, 4))
        def holds(case: Any, dice: int) -> None:
            nonlocal calls
            calls += 1
            if dice < 4:
                case.path_parameters |= {name: known[name] for name in known if name in case.path_parameters}
            _send(client, case, sandbox)

        holds()
    return calls


def _send(client: TestClient, case: Any, sandbox: Path) -> None:
    # No invented path may lead out of the test's own folder, and no job may outlive the test.
    if isinstance(case.body, dict) and isinstance(case.body.get("path"), str):
        case.body["path"] = f"{sandbox}/{case.body['path'].replace('..', '')}"
    request = case.as_transport_kwargs(base_url="http://testserver")
    query = request.get("params")
    response = client.request(request["method"], request["url"], params=query, json=request.get("json"))
    assert response.status_code < 500, (
        f"{case.method} {request['url']} {query} {case.body!r}: {response.text}"
    )
    if response.status_code < 300:
        case.operation.validate_response(response)
    if response.status_code == 202:
        job = ended_job(client, response.json()["job_id"])
        assert (job["error"] or {}).get("code") != "INTERNAL", f"{request['url']} {query} {case.body!r}"
