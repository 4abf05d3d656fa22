"""Makes the model call. It also runs as a script for other profiles, so it imports nothing of ours."""

import json
import sys
from typing import Any

Request = dict[str, Any]
# Holds `text` or `error`.
Outcome = dict[str, str]


def complete(request: Request) -> Outcome:
    try:
        from agent.plugin_llm import PluginLlm

        return {"text": PluginLlm(plugin_id="loose-ends").complete(temperature=0.2, **request).text or ""}
    except Exception as error:
        return {"error": _in_words(error)}


def _in_words(error: Exception) -> str:
    """Puts a provider's error in plain words.

    A provider's client prints the whole response as a Python dict, and keeps it in `body`.
    """
    said: object = getattr(error, "body", None)
    while isinstance(said, dict | list) and said:
        said = (
            said[0]
            if isinstance(said, list)
            else said.get("error") or said.get("message") or said.get("detail")
        )
    status = getattr(error, "status_code", None)
    if not status:
        return str(error) or type(error).__name__
    return f"the provider answered {status}" + (f", “{said}”" if said and isinstance(said, str) else "")


def _main() -> None:
    if sys.argv[1] not in sys.path:
        sys.path.insert(0, sys.argv[1])
    from hermes_cli.env_loader import load_hermes_dotenv

    # Hermes loads the profile's provider keys, as it does when its own command starts.
    load_hermes_dotenv()
    print("\n" + json.dumps(complete(json.load(sys.stdin))))


if __name__ == "__main__":
    _main()
