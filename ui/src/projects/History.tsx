/** The lists of commits and of stashes. */
import { type ReactNode, useEffect, useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Empty } from "../kit/states";
import { Loaded } from "../shell/Loaded";
import { ViewPatch } from "./PatchDialog";
import type { Git } from "./useGit";

const STEP = 50;
const MOST = 500;

/** `onTopShown` gets the newest commit on show, or null once there is none. */
export function History({ git, onTopShown }: { git: Git; onTopShown(hash: string | null): void }) {
  const [limit, setLimit] = useState(STEP);
  const history = useRead("/projects/{name}/commits", {
    parameters: { ...git.where, limit: `${limit}` },
    keepPrevious: true,
  });
  const top = history.data?.commits[0]?.hash ?? null;
  useEffect(() => {
    onTopShown(top);
    return () => onTopShown(null);
  }, [top, onTopShown]);
  return (
    <Loaded query={history}>
      {({ commits }) =>
        commits.length === 0 ? (
          <Empty title="No commits yet">Make the first one under Changes.</Empty>
        ) : (
          <>
            <ul className="le-panel le-lines">
              {commits.map((commit) => (
                <Line key={commit.hash} commit={commit}>
                  <code className="le-muted">{commit.hash.slice(0, 7)}</code>
                  <ViewPatch git={git} of={{ commit: commit.hash }} title={commit.message} />
                </Line>
              ))}
            </ul>
            {commits.length === limit && limit < MOST && (
              <div>
                <Button onClick={() => setLimit(limit + STEP)}>Show older ones</Button>
              </div>
            )}
          </>
        )
      }
    </Loaded>
  );
}

export function Stashes({ git, branch }: { git: Git; branch: string }) {
  return (
    <Loaded query={useRead("/projects/{name}/git/stashes", { parameters: git.where })}>
      {({ stashes }) =>
        stashes.length === 0 ? (
          <Empty title="No stashes">“Stash all”, under Changes, sets your changes aside here.</Empty>
        ) : (
          <ul className="le-panel le-lines">
            {stashes.map((stash) => (
              <Line key={stash.hash} commit={stash}>
                <Button
                  look="quiet"
                  title="You can undo it"
                  busy={git.isRunning()}
                  onClick={() => git.run("git/stashes/drop", { body: { hash: stash.hash } })}
                >
                  Drop
                </Button>
                <ViewPatch git={git} of={{ stash: stash.hash }} title={stash.message} />
                <Button
                  title="Brings the changes back, and drops the stash"
                  busy={git.isRunning()}
                  onClick={() => git.run("git/stashes/pop", { body: { hash: stash.hash }, onBranch: branch })}
                >
                  Pop
                </Button>
              </Line>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function Line({ commit, children }: { commit: Schemas["Commit"]; children: ReactNode }) {
  return (
    <li>
      <div>
        <p dir="auto">{commit.message}</p>
        <p className="le-muted">
          <bdi>{commit.author}</bdi> · <Age since={commit.date} suffix=" ago" />
        </p>
      </div>
      {children}
    </li>
  );
}
