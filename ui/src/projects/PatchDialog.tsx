/** Opens the diff of a commit, a stash or a branch. */
import { useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Patch } from "../kit/Patch";
import { Notice } from "../kit/states";
import { Loaded } from "../shell/Loaded";
import type { Git } from "./useGit";

interface Props {
  git: Git;
  /** A commit or a stash by its id, or a branch by its name. */
  of: { commit: string } | { stash: string } | { branch: string };
  title: string;
}

export function ViewPatch(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        View diff
      </Button>
      {isOpen && <PatchDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function PatchDialog({ git, of, title, onClose }: Props & { onClose(): void }) {
  const patch = useRead("/projects/{name}/git/patch", {
    parameters: { ...git.where, ...of },
    pollMs: false,
    cached: false,
  });
  return (
    <Dialog title={title} onClose={onClose} isDocument>
      <Loaded query={patch}>
        {(shown) => (
          <>
            {"branch" in of && <p className="le-muted">{comparison(shown)}</p>}
            {!("branch" in of) && shown.files.length === 0 && <p className="le-muted">It changes no file.</p>}
            {shown.truncated && (
              <Notice tone="warning">Only the first files are listed. Use git to see the rest.</Notice>
            )}
            <Patch files={shown.files} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function comparison({ base, files }: Schemas["Patch"]): string {
  if (!base) return "This is the base branch, and it has no upstream to compare it with.";
  return `${files.length ? "What it has changed" : "It has changed nothing"} since it parted from ${base}.`;
}
