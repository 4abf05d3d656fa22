/** The buttons that a tile and the workbench share. */
import type { ReactNode } from "react";
import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { useJustChanged } from "../kit/useJustChanged";
import { useFeedback } from "../shell/feedback";
import type { Git, Tip } from "./useGit";
import { pushTitle, unusualTarget } from "./words";

interface SyncProps {
  git: Git;
  /** The branch that is checked out. */
  tip: Tip;
  ahead: number;
  behind: number;
  /** A tile has room only for what there is to do. */
  onlyNeeded?: boolean;
  canPull?: boolean;
  canPush?: boolean;
  pushLabel?: string;
}

export function SyncButtons(props: SyncProps) {
  const {
    git,
    tip,
    ahead,
    behind,
    onlyNeeded = false,
    canPull = true,
    canPush = true,
    pushLabel = "Push",
  } = props;
  // A commit that has only just come has not been seen, and a push cannot be undone.
  const isNew = useJustChanged(tip.hash ?? "", git.where.worktree ?? "");
  const actions = [
    { route: "git/fetch", label: "Fetch", isShown: !onlyNeeded || (!ahead && !behind) },
    {
      route: "git-pull",
      label: behind ? `Pull ${behind}` : "Pull",
      isShown: onlyNeeded ? behind > 0 : canPull,
    },
    {
      route: "git-push",
      label: (ahead ? `Push ${ahead}` : pushLabel) + unusualTarget(tip),
      isShown: onlyNeeded ? ahead > 0 : canPush,
    },
  ];
  return actions
    .filter(({ isShown }) => isShown)
    .map(({ route, label }) => (
      <Button
        key={route}
        look={onlyNeeded && route === "git/fetch" ? "quiet" : "plain"}
        title={route === "git-push" ? pushTitle(tip) : undefined}
        busy={git.isRunning(route) || (isNew && route === "git-push")}
        onClick={() =>
          route === "git-push"
            ? git.push(tip)
            : git.run(route, route === "git-pull" ? { onBranch: tip.branch } : {})
        }
      >
        {label}
      </Button>
    ));
}

export function ChatButton({ folder }: { folder: string }) {
  const host = useHost();
  const { owner } = host.useScope();
  const { complain } = useFeedback();
  const start = () => host.openChat({ owner, sessionId: null, draft: null, folder }).catch(complain);
  return (
    <Button look="quiet" title="Start a chat in this folder" onClick={start}>
      Chat
    </Button>
  );
}

export function Link({
  url,
  look,
  children,
}: {
  url?: string | null;
  look: "link" | "quiet";
  children: ReactNode;
}) {
  const host = useHost();
  if (!url || !/^https?:\/\//.test(url)) return null;
  return (
    <Button look={look} title={url} onClick={() => host.openLink(url)}>
      {children}
    </Button>
  );
}
