/** Lists a project's remotes, and adds, changes or removes one. */
import { type FormEvent, useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Notice } from "../kit/states";
import { keepFocusInView } from "../shell/focus";
import { Loaded } from "../shell/Loaded";
import { type Git, type Problem, type Project, useGit } from "./useGit";

const EXAMPLE = "git@example.com:me/app.git";

export function RemotesDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const [problem, setProblem] = useState<Problem | null>(null);
  const git = useGit(project.name, { name: project.id, worktree: null }, { show: setProblem });
  return (
    <Dialog title="Remotes" onClose={onClose}>
      <Loaded query={useRead("/projects/{name}/git/remotes", { parameters: git.where })}>
        {({ remotes }) => (
          <>
            {remotes.length > 0 && (
              <ul className="le-panel le-lines">
                {remotes.map((remote) => (
                  <Remote key={remote.name} git={git} remote={remote} onDone={onClose} />
                ))}
              </ul>
            )}
            <NewRemote git={git} usualName={remotes.length > 0 ? "backup" : "origin"} onDone={onClose} />
          </>
        )}
      </Loaded>
      {problem && <Notice>{problem.message}</Notice>}
    </Dialog>
  );
}

interface Props {
  git: Git;
  /** Closes the dialog, which would hide the receipt and its Undo. */
  onDone(): void;
}

function Remote({ git, remote, onDone }: Props & { remote: Schemas["Remote"] }) {
  const [url, setUrl] = useState<string | null>(null);
  const run = async (route: string, body: object) => {
    if (!git.isRunning() && (await git.run(route, { body: { name: remote.name, ...body }, isQuick: true })))
      onDone();
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    void run("git/remotes/change", { url });
  };
  return (
    <li ref={keepFocusInView} aria-label={remote.name}>
      <div>
        <p className="le-risks">
          <code>{remote.name}</code>
          {remote.is_gone && <span>it is gone</span>}
        </p>
        <p className="le-muted">{remote.address}</p>
      </div>
      {url === null ? (
        <div className="le-actions">
          <Button onClick={() => setUrl("")}>Change…</Button>
          <Button
            look="quiet"
            title="Nothing changes there, and you can undo it"
            busy={git.isRunning()}
            onClick={() => run("git/remotes/remove", {})}
          >
            Remove
          </Button>
        </div>
      ) : (
        <form className="le-actions le-inline-form le-whole-line" onSubmit={submit}>
          <input
            className="le-input"
            aria-label="New address"
            placeholder={EXAMPLE}
            // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that had the focus.
            autoFocus
            spellCheck={false}
            required
            value={url}
            onChange={(event) => setUrl(event.target.value)}
          />
          <Button type="submit" look="primary" busy={git.isRunning()}>
            Change
          </Button>
        </form>
      )}
    </li>
  );
}

function NewRemote({ git, usualName, onDone }: Props & { usualName: string }) {
  const [url, setUrl] = useState("");
  const [name, setName] = useState(usualName);
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (git.isRunning()) return;
    if (await git.run("git/remotes", { body: { url, name: name.trim() }, isQuick: true })) onDone();
  };
  return (
    <>
      <p className="le-muted">
        To add one, make an empty repository on your git host, and paste its address. Nothing is sent until
        you push.
      </p>
      <form className="le-actions le-inline-form le-remote-form" onSubmit={submit}>
        <input
          className="le-input"
          aria-label="Address"
          placeholder={EXAMPLE}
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
        <Button type="submit" busy={git.isRunning()}>
          Add
        </Button>
      </form>
    </>
  );
}
