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
  // A proxy gives the last two when Hermes has not answered it.
  if (!status || (/^50[24]$/.test(status) && !parse(text).code))
    return new ApiFailure("Hermes did not answer. Check that it is still running.", "UNREACHABLE");
  const { code, detail } = parse(text);
  if (code && Array.isArray(detail)) {
    const fields = Object.fromEntries(detail.map(({ field, message }) => [field, message]));
    return new ApiFailure(describeFields(fields, {}), code, fields);
  }
  if (code && typeof detail === "string") return new ApiFailure(detail, code);
  if (status === "404") return new ApiFailure("Hermes answered “Plugin not found”.", "PLUGIN_NOT_FOUND");
  const cause = typeof detail === "string" ? `: ${detail}` : "";
  return new ApiFailure(`Hermes answered with status ${status}${cause}. Reload and try again.`, "HOST_ERROR");
}

/** Whether the request may or may not have been carried out. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof ApiFailure && error.code === "UNREACHABLE";
}

/** For `catch`: throws the refusal again, with a form's own labels for the backend's field names. */
export function withLabels(labels: Record<string, string>): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ApiFailure)) throw error;
    const { message, code, fields } = error;
    if (Object.keys(fields).length > 0) throw new ApiFailure(describeFields(fields, labels), code, fields);
    // A refusal in one sentence opens with the field's name.
    const labelled = message.replace(/^[a-z_]+(?= )/, (name) =>
      labels[name] ? `The field “${labels[name]}”` : name,
    );
    throw new ApiFailure(labelled, code);
  };
}

/** A field with no label goes unnamed, since its name in the API means nothing to the user. */
function describeFields(fields: Record<string, string>, labels: Record<string, string>): string {
  const sentences = Object.entries(fields).map(([name, problem]) => {
    const subject = labels[name] ? `The field “${labels[name]}”` : "What you entered";
    // Ours go on from the subject, and the validator's are sentences.
    return `${subject} ${/^[a-z]/.test(problem) ? "" : "was refused: "}${problem.replace(/\.$/, "")}.`;
  });
  return sentences.join(" ");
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
