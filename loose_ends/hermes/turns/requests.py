"""Reads and extends a request to a model, in the shape of whichever provider it is for."""

from collections.abc import Collection
from typing import Any


def user_text(request: dict[str, Any]) -> str:
    texts = []
    for message in _user_messages(request):
        content = message.get("content")
        parts = content if isinstance(content, list) else [{"text": content}]
        texts += [str(part.get("text")) for part in parts if isinstance(part, dict)]
    return "\n".join(texts)


def add_to_last_user_message(request: dict[str, Any], text: str) -> None:
    for message in _user_messages(request)[-1:]:
        _append(request, message, "content", text)


def add_to_system_prompt(request: dict[str, Any], text: str) -> bool:
    """Adds text to the system prompt. False for a request that has none."""
    for key in ("system", "instructions"):
        if request.get(key):
            _append(request, request, key, text)
            return True
    for message in (request.get("messages") or [])[:1]:
        if message.get("role") in ("system", "developer"):
            _append(request, message, "content", text)
            return True
    return False


def offers_tool(request: dict[str, Any], name: str) -> bool:
    return any(_tool_name(tool) == name for tool in _tools(request))


def remove_tools(request: dict[str, Any], names: Collection[str]) -> bool:
    """Removes those tools from the request, and returns whether it removed any.

    If they are its last tools they stay, since providers refuse an empty list.
    """
    tools = _tools(request)
    kept = [tool for tool in tools if _tool_name(tool) not in names]
    if not 0 < len(kept) < len(tools):
        return False
    tools[:] = kept
    return True


def _tools(request: dict[str, Any]) -> list[dict[str, Any]]:
    return request.get("tools") or request.get("toolConfig", {}).get("tools") or []


def _tool_name(tool: dict[str, Any]) -> str:
    name = str((tool.get("function") or tool.get("toolSpec") or tool).get("name"))
    # Hermes adds this for a Claude subscription.
    return name.removeprefix("mcp__")


def _append(request: dict[str, Any], holder: dict[str, Any], key: str, text: str) -> None:
    content = holder.get(key)
    if not isinstance(content, list):
        holder[key] = f"{content or ''}\n\n{text}"
    elif "input" in request:
        content.append({"type": "input_text", "text": text})
    else:
        # Bedrock's parts have no type.
        content.append({"text": text} | ({} if "modelId" in request else {"type": "text"}))


def _user_messages(request: dict[str, Any]) -> list[dict[str, Any]]:
    messages = request.get("messages") or request.get("input") or []
    return [each for each in messages if isinstance(each, dict) and each.get("role") == "user"]
