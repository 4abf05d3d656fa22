"""Imitates the install scanner of later Hermes, which applies the patterns of 0.19.0's skill scanner."""

import re
from pathlib import Path

# The plugin scanner lets code read its environment.
ALLOWED_IN_CODE = {"python_os_environ", "node_process_env"}
# Reported for later versions, and absent or milder in 0.19.0.
LATER_PATTERNS = re.compile(r"(?:\.\./){3}|\bos\.system\b|\bprintenv\b|(?i:you are now)|authorized_keys")
UNWANTED_NAMES = {"pyproject.toml", "package.json", "tests"}
MAX_FILES = 400
MAX_FILE_BYTES = 1024 * 1024


def findings(folder: Path) -> list[str]:
    """Whatever would block the install, or make it ask."""
    from tools.skills_guard import scan_file

    paths = [path for path in folder.rglob("*") if "__pycache__" not in path.parts]
    found = [f"over {MAX_FILES} files"] if len(paths) > MAX_FILES else []
    found += [
        f"{path.name} does not belong" for path in paths if path.name in UNWANTED_NAMES or path.is_symlink()
    ]
    for path in filter(Path.is_file, paths):
        name, content = str(path.relative_to(folder)), path.read_bytes()
        if b"\0" in content or len(content) > MAX_FILE_BYTES:
            found.append(f"{name} is binary or too large")
        found += [f"{name}: {text}" for text in LATER_PATTERNS.findall(content.decode(errors="replace"))]
        allowed = ALLOWED_IN_CODE if path.suffix in (".py", ".js") else set()
        found += [
            f"{name}:{each.line}: {each.pattern_id}"
            for each in scan_file(path, name)
            if each.severity in ("high", "critical") and each.pattern_id not in allowed
        ]
    return found
