import { useDeferredValue, useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Search } from "../kit/Search";
import { Empty } from "../kit/states";
import { count } from "../kit/words";
import { Loaded, SourceErrors } from "../shell/Loaded";
import { place, showTab } from "../shell/navigation";
import { POLL_MS } from "./nodes";
import { ThreadWords } from "./ThreadWords";
import { TreePanel } from "./TreePanel";

type Summary = Schemas["TreeSummary"];

const PAGE_SIZE = 50;
const MOST_FOUND = 200;
const EVERYONE = { all_profiles: "true" };

export function StudyView() {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const q = useDeferredValue(search).trim();
  const parameters = { ...EVERYONE, limit: String(limit) };
  const list = useRead("/study/trees", { parameters, pollMs: POLL_MS, keepPrevious: true });
  return (
    <Loaded query={list}>
      {({ trees, total, errors }) => (
        <>
          <SourceErrors errors={errors} />
          {trees[0] ? (
            <>
              <div className="le-toolbar">
                <p className="le-muted">{count(total, "tree")} of side questions</p>
                <Search
                  label="Search takeaways"
                  placeholder="Search takeaways"
                  value={search}
                  onChange={setSearch}
                />
              </div>
              {q ? (
                <Found q={q} onChosen={() => setSearch("")} />
              ) : (
                <Forest
                  trees={trees}
                  latest={trees[0]}
                  onMore={total > trees.length ? () => setLimit(limit + PAGE_SIZE) : undefined}
                />
              )}
            </>
          ) : (
            errors.length === 0 && (
              <Empty title="No side questions yet">
                In a chat, ask something off the topic. The agent finishes its answer and parks your question
                here, to open as a thread of its own.
              </Empty>
            )
          )}
        </>
      )}
    </Loaded>
  );
}

function Forest({ trees, latest, onMore }: { trees: Summary[]; latest: Summary; onMore?(): void }) {
  const { owner, subject } = place.use();
  // The list is sorted by change, but the tree on show must not swap under the reader.
  const [first, setFirst] = useState(latest);
  if (!trees.some(({ id }) => id === first.id)) setFirst(latest);
  const parameters = subject ? { owner, node: subject } : { owner: first.owner, node: first.id };
  const tree = useRead("/study/tree", { parameters, pollMs: POLL_MS });
  return (
    <div className="le-forest">
      <nav className="le-panel" aria-label="Trees">
        {trees.map((each) => (
          <button
            key={each.id}
            type="button"
            className="le-bare"
            aria-current={each.id === (tree.data?.nodes[0]?.id ?? parameters.node)}
            onClick={() => showTab("study", each.owner, each.id)}
          >
            <strong dir="auto">{each.title}</strong>
            <span className="le-facts">
              <span className="le-chip">{each.owner}</span>
              {tally(each)}
            </span>
          </button>
        ))}
        {onMore && (
          <Button look="quiet" onClick={onMore}>
            Show more
          </Button>
        )}
      </nav>
      <div className="le-stack">
        <Loaded query={tree}>{(data) => <TreePanel key={data.nodes[0]?.id} tree={data} />}</Loaded>
      </div>
    </div>
  );
}

function tally({ suggested, open, resolved, widgets }: Summary): string {
  const threads = Object.entries({ open, suggested, resolved }).filter(([, number]) => number > 0);
  const told = threads.map(([status, number]) => `${number}\u00a0${status}`).join(" · ");
  return told || (widgets ? count(widgets, "widget") : "all dropped");
}

function Found({ q, onChosen }: { q: string; onChosen(): void }) {
  const found = useRead("/study/takeaways", { parameters: { ...EVERYONE, q }, keepPrevious: true });
  return (
    <Loaded query={found}>
      {(results) =>
        results.length === 0 ? (
          <Empty title="No takeaway matches">Try fewer words. Only resolved threads are searched.</Empty>
        ) : (
          <>
            {results.length === MOST_FOUND && (
              <p className="le-muted">These are the newest {MOST_FOUND}. Add a word to find older ones.</p>
            )}
            <ul className="le-panel" aria-label="Takeaways">
              {results.map(({ node, tree_title }) => (
                <li key={node.id} className="le-row">
                  <header>
                    <button
                      type="button"
                      className="le-bare le-topic"
                      dir="auto"
                      onClick={() => {
                        showTab("study", node.owner, node.id);
                        onChosen();
                      }}
                    >
                      {node.topic}
                    </button>
                    <span className="le-facts">
                      <span className="le-chip">{node.owner}</span>
                      {tree_title}
                    </span>
                  </header>
                  <ThreadWords node={node} />
                </li>
              ))}
            </ul>
          </>
        )
      }
    </Loaded>
  );
}
