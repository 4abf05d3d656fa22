/** The loading and error states that every view shares. */
import type { ReactNode } from "react";
import type { ApiFailure } from "../api/failure";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Loading, Notice } from "../kit/states";
import { PluginNotFound } from "./PluginNotFound";

interface Query<Data> {
  data: Data | undefined;
  error: ApiFailure | null;
  refetch(): unknown;
}

/** A failed poll leaves the last data on show, under its error. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children(data: Data): ReactNode }) {
  return (
    <>
      <Failure query={query} />
      {query.data === undefined ? query.error === null && <Loading /> : children(query.data)}
    </>
  );
}

export function Failure({ query }: { query: Query<unknown> }) {
  if (!query.error) return null;
  const retry = <Button onClick={() => query.refetch()}>Try again</Button>;
  if (query.error.code === "PLUGIN_NOT_FOUND") return <PluginNotFound retry={retry} />;
  return (
    <Notice action={retry}>
      {query.error.message}
      {query.data !== undefined && " What you see may be out of date."}
    </Notice>
  );
}

export function SourceErrors({ errors }: { errors: Schemas["SourceError"][] }) {
  return errors.map(({ feature, owner, detail }) => (
    <Notice key={`${owner}/${detail}`}>
      <strong>{owner ?? feature}:</strong> {detail}
    </Notice>
  ));
}
