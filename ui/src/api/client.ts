/** The one way in which components read and change data. */
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type Host, type RequestOptions, useHost } from "../hosts/host";
import { randomKey } from "../kit/randomKey";
import { sleep } from "../kit/time";
import { ApiFailure, explain, isUnanswered } from "./failure";
import type { Answers, Schemas } from "./types";

export const POLL_MS = 30_000;
const JOB_POLL_MS = 500;
/** About half a minute. */
const MOST_MISSED_POLLS = 60;
const ROOT_KEY = "loose-ends";

type ReadKey = readonly [
  root: string,
  connection: string,
  owner: string | null,
  url: string,
  isLive: boolean,
];
type Parameters = Record<string, string | null>;
export type Send = <Answer>(path: string, options?: RequestOptions) => Promise<Answer>;

interface ReadOptions<Answer> {
  /** For the `{names}` in the path. The others go into the query. */
  parameters?: Parameters;
  pollMs?: number | false | ((answer: Answer | undefined) => number);
  /** Shows the last answer while one for other parameters loads. */
  keepPrevious?: boolean;
  /** False drops the answer as soon as nothing shows it. */
  cached?: boolean;
  /** False asks nothing yet. */
  enabled?: boolean;
  /** Polls even while the page is hidden. */
  whileHidden?: boolean;
}

/** Polling rests while the page is hidden, and ends with the component. */
export function useRead<Path extends keyof Answers>(path: Path, options: ReadOptions<Answers[Path]> = {}) {
  const {
    parameters,
    pollMs = POLL_MS,
    keepPrevious = false,
    cached = true,
    enabled = true,
    whileHidden = false,
  } = options;
  const host = useHost();
  const { owner, connection } = host.useScope();
  const url = withParameters(path, { owner, ...parameters });
  return useQuery<Answers[Path], ApiFailure, Answers[Path]>({
    queryKey: [ROOT_KEY, connection, owner, url, pollMs !== false] satisfies ReadKey,
    queryFn: () => request(host, url),
    refetchInterval: typeof pollMs === "function" ? (query) => pollMs(query.state.data) : pollMs,
    refetchOnWindowFocus: pollMs !== false,
    placeholderData: keepPrevious ? (previous) => previous : undefined,
    enabled,
    refetchIntervalInBackground: whileHidden,
    staleTime: 0,
    retry: false,
    // Hermes is usually on this machine, so being offline is no reason to wait.
    networkMode: "always",
    ...(cached ? {} : { gcTime: 0 }),
  });
}

/** For `invalidateQueries`: the reads that poll one of these routes. */
export function liveReads(...routes: RegExp[]) {
  const predicate = ({ queryKey }: { queryKey: readonly unknown[] }) => {
    const [, , , url, isLive] = queryKey as ReadKey;
    return isLive && routes.some((route) => route.test(url));
  };
  return { queryKey: [ROOT_KEY], predicate };
}

/** `send` makes a request for that profile, or the one on show; `reload` reads every view again. */
export function useClient(profile?: string): { send: Send; reload(): Promise<void> } {
  const host = useHost();
  const scope = host.useScope();
  const owner = profile ?? scope.owner;
  const queries = useQueryClient();
  return {
    send: (path, options) => request(host, withParameters(path, { owner }), options),
    reload: () => queries.invalidateQueries({ queryKey: [ROOT_KEY] }),
  };
}

/** A request that counts as pending until the views show its result. A change goes through `useChange`. */
export function useRequest<Input = void>(change: (send: Send, input: Input) => Promise<unknown>) {
  const { send, reload } = useClient();
  return useMutation<unknown, Error, Input>({
    mutationFn: (input) => change(send, input),
    onSettled: reload,
    retry: false,
    networkMode: "always",
  });
}

interface JobOptions extends RequestOptions {
  onProgress?(done: number, total: number): void;
}

/**
 * Starts work in the background, and settles when it ends. Most of it is quick, so the first looks come soon.
 * The work goes on through a lost connection, so this keeps asking, under an id that it chose itself.
 */
export async function runJob<Result>(send: Send, path: string, options: JobOptions = {}): Promise<Result> {
  const { onProgress, ...request } = options;
  let id = randomKey();
  const lostStart = await send<Schemas["JobStarted"]>(
    withParameters(path, { background: "true", job_id: id }),
    {
      method: "POST",
      ...request,
    },
  ).then(
    (started) => {
      id = started.job_id;
    },
    (error) => (isUnanswered(error) ? error : Promise.reject(error)),
  );
  for (let wait = 40, misses = 0; ; wait = Math.min(wait * 1.5, JOB_POLL_MS)) {
    await sleep(wait);
    const job = await send<Schemas["Job"]>(`/jobs/${id}`).catch((error) => {
      if (!isUnanswered(error)) throw lostStart ?? error;
      if (++misses < MOST_MISSED_POLLS) return null;
      throw new ApiFailure(
        `${error.message} The work may have been done, so look before you try again.`,
        error.code,
      );
    });
    if (!job) continue;
    misses = 0;
    if (job.error) throw new ApiFailure(job.error.detail, job.error.code);
    if (job.state === "done") return job.result as Result;
    onProgress?.(job.done, job.total);
  }
}

async function request<Answer>(host: Host, url: string, options: RequestOptions = {}): Promise<Answer> {
  try {
    return (await host.request(url, options)) as Answer;
  } catch (error) {
    throw explain(error);
  }
}

/** A parameter that the path already has keeps its value. */
export function withParameters(path: string, parameters: Parameters): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(parameters[name] ?? ""));
  const query = Object.entries(parameters).flatMap(([name, value]) =>
    value && !new RegExp(`\\{${name}\\}|[?&]${name}=`).test(path) ? [[name, value]] : [],
  );
  return query.length ? `${filled}${path.includes("?") ? "&" : "?"}${new URLSearchParams(query)}` : filled;
}
