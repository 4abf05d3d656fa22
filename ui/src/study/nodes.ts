import type { Schemas } from "../api/types";

export type Node = Schemas["Node"];

export const POLL_MS = 15_000;
export const STATUS_WORDS = {
  root: "main chat",
  suggested: "suggested",
  open: "open",
  resolved: "resolved",
  dropped: "dropped",
};

/** A node may belong to another profile than the one on show. */
export function routeOf(node: Node, action: string): string {
  return `/study/nodes/${node.id}/${action}?owner=${node.owner}`;
}

export interface Placed {
  node: Node;
  depth: number;
  /** For each level of its indent, `|` if a line goes on below it. */
  rails: string;
  /** A line goes down from its dot. */
  leadsOn: boolean;
}

/** Deeper threads hang on one line, and say their level. */
export const MOST_INDENTS = 6;

/** The backend lists each node right before its own side threads. */
export function place(nodes: Node[]): Placed[] {
  const lastChild = new Map(nodes.map((node) => [node.parent_id, node.id]));
  const railsOf = new Map<string | null, string>();
  const allRails = nodes.map((node) => {
    const above = railsOf.get(node.parent_id);
    const rails = above === undefined ? "" : above + (lastChild.get(node.parent_id) === node.id ? " " : "|");
    railsOf.set(node.id, rails);
    return rails;
  });
  return nodes.map((node, index) => {
    const [own = "", next = ""] = allRails.slice(index, index + 2);
    const rails = own.slice(0, MOST_INDENTS);
    return { node, depth: own.length, rails, leadsOn: next.length > rails.length };
  });
}
