import { config } from "../config";
import { $profile } from "../state/app";

export interface RestOptions {
  method?: string;
  body?: unknown;
  timeoutMs?: number;
  upload?: { filename: string; contentType?: string; bytes: BlobPart };
}

const DEFAULT_TIMEOUT_MS = 15_000;

export async function rest(pluginId: string, path: string, options: RestOptions = {}): Promise<unknown> {
  if (/(^|[/\\])(\.|%2e){2}([/\\]|$)/i.test(path.split("?")[0] ?? "")) {
    throw new Error(`a plugin path may not contain "..": ${path}`);
  }
  const url = new URL(`/api/plugins/${pluginId}${path}`, location.origin);
  url.searchParams.set("profile", $profile.get());
  try {
    return await fetchJson(url, options);
  } catch (error) {
    throw new Error(`Error invoking remote method 'hermes:api': Error: ${(error as Error).message}`);
  }
}

export async function fetchJson<Reply>(url: URL | string, options: RestOptions = {}): Promise<Reply> {
  const { method = "GET", body, upload, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const headers = new Headers({ "X-Hermes-Session-Token": config.token });
  if (!upload) headers.set("Content-Type", "application/json");
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(new Error(`Timed out after ${timeoutMs}ms`)), timeoutMs);
  try {
    const payload = upload ? asForm(upload) : JSON.stringify(body);
    const response = await fetch(url, { method, headers, body: payload, signal: deadline.signal });
    const text = await response.text();
    if (response.status >= 400) throw new Error(`${response.status}: ${text}`);
    return parse(text || "null", url);
  } finally {
    clearTimeout(timer);
  }
}

function parse<Reply>(text: string, url: URL | string): Reply {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`Expected JSON from ${url}`);
  }
}

function asForm(upload: NonNullable<RestOptions["upload"]>): FormData {
  const form = new FormData();
  form.set("file", new Blob([upload.bytes], { type: upload.contentType }), upload.filename);
  return form;
}
