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
  /** For each level of its indent, whether a line goes on below it. The last is the node's own branch. */
  rails: boolean[];
  hasChildren: boolean;
}

const MOST_INDENTS = 6;

/** The backend lists each node right before its own side threads. */
export function place(nodes: Node[]): Placed[] {
  const lastChild = new Map(nodes.map((node) => [node.parent_id, node.id]));
  const railsOf = new Map<string | null, boolean[]>();
  return nodes.map((node) => {
    const above = railsOf.get(node.parent_id);
    const rails = above ? [...above, lastChild.get(node.parent_id) !== node.id].slice(-MOST_INDENTS) : [];
    railsOf.set(node.id, rails);
    return { node, rails, hasChildren: lastChild.has(node.id) };
  });
}
