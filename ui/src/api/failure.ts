import type { Schemas } from "./types";

export class ApiFailure extends Error {
  constructor(
    message: string,
    /** Ours, or `PLUGIN_NOT_FOUND`, `UNREACHABLE` or `HOST_ERROR` when Hermes answered in our place. */
    readonly code: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** Both hosts reject with a plain error that ends in `<status>: <body>`. */
export function explain(error: unknown): ApiFailure {
  const [, status, text = ""] = /(?:^|Error: )([45]\d\d): (.*)$/s.exec(messageOf(error)) ?? [];
  if (!status) return new ApiFailure("Hermes did not answer. Check that it is still running.", "UNREACHABLE");
  const { code, detail } = parse(text);
  if (code && Array.isArray(detail)) {
    const problems = detail.map(({ field, message }) => [field, message] as const);
    return new ApiFailure(
      problems.map((each) => each.join(": ")).join("; "),
      code,
      Object.fromEntries(problems),
    );
  }
  if (code && typeof detail === "string") return new ApiFailure(detail, code);
  if (status === "404") return new ApiFailure("Hermes answered “Plugin not found”.", "PLUGIN_NOT_FOUND");
  const cause = typeof detail === "string" ? `: ${detail}` : "";
  return new ApiFailure(`Hermes answered with status ${status}${cause}. Reload and try again.`, "HOST_ERROR");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function parse(text: string): Partial<Schemas["ErrorBody"]> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
