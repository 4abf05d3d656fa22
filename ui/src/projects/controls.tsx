/** The buttons that a card and the workbench share. */
import type { ReactNode } from "react";
import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { useFeedback } from "../shell/feedback";
import type { Git } from "./useGit";

interface SyncProps {
  git: Git;
  ahead: number;
  behind: number;
  /** A card has room only for what there is to do. */
  onlyNeeded?: boolean;
  pushLabel?: string;
}

export function SyncButtons({ git, ahead, behind, onlyNeeded = false, pushLabel = "Push" }: SyncProps) {
  const actions = [
    { route: "git/fetch", label: "Fetch", isNeeded: !ahead && !behind },
    { route: "git-pull", label: behind ? `Pull ${behind}` : "Pull", isNeeded: behind > 0 },
    { route: "git-push", label: ahead ? `Push ${ahead}` : pushLabel, isNeeded: ahead > 0 },
  ];
  return actions
    .filter(({ isNeeded }) => isNeeded || !onlyNeeded)
    .map(({ route, label }) => (
      <Button
        key={route}
        look={onlyNeeded && route === "git/fetch" ? "quiet" : "plain"}
        busy={git.isRunning(route)}
        onClick={() => git.run(route)}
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
