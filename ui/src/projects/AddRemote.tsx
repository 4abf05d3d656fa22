import { type FormEvent, useId, useState } from "react";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Notice } from "../kit/states";
import { type Problem, type Project, useGit } from "./useGit";

/** For a project with no remote, or whose remote is gone. */
export function AddRemote({ project }: { project: Project }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>Add a remote…</Button>
      {isOpen && <RemoteDialog project={project} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function RemoteDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const form = useId();
  const [url, setUrl] = useState("");
  const [name, setName] = useState(project.remote_url ? "backup" : "origin");
  const [problem, setProblem] = useState<Problem | null>(null);
  const git = useGit(project.name, { name: project.id, worktree: null }, { show: setProblem });
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (git.isRunning()) return;
    if (await git.run("git/remotes", { body: { url, name: name.trim() }, isQuick: true })) onClose();
  };
  const footer = (
    <>
      <Button look="quiet" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={form} look="primary" busy={git.isRunning()}>
        Add
      </Button>
    </>
  );
  return (
    <Dialog title="Add a remote" onClose={onClose} footer={footer}>
      <p className="le-muted">
        Make an empty repository on your git host, and paste its address. Nothing is sent until you push.
      </p>
      <form id={form} className="le-actions le-inline-form le-remote-form" onSubmit={submit}>
        <input
          className="le-input"
          aria-label="Address"
          placeholder="git@example.com:me/app.git"
          spellCheck={false}
          required
          value={url}
          onChange={(event) => setUrl(event.target.value)}
        />
        <input
          className="le-input"
          aria-label="Name"
          title="The remote's name"
          spellCheck={false}
          required
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </form>
      {problem && <Notice>{problem.message}</Notice>}
    </Dialog>
  );
}
