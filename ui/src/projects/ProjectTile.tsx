import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { showTab } from "../shell/navigation";
import { ChatButton, Link, SyncButtons } from "./controls";
import { type Project, useGit } from "./useGit";
import { detachedAt, unpushedBranches } from "./words";

/** `group` names its watch path, when there are several. */
export function ProjectTile({ project, group }: { project: Project; group?: string }) {
  const git = useGit(project.name, { name: project.id, worktree: null });
  const { name, is_favourite: isFavourite, risks = [], ignored_risks: ignored = [] } = project;
  const { current_branch: branch = "", last_commit_hash: hash } = project;
  const tip = { branch, hash, destination: project.destinations?.[branch] };
  // Both a push and a pull would be refused.
  const hasDiverged = Boolean(project.divergences?.[branch]);
  const showsDocker = project.docker_available && project.has_docker;
  const star = () => git.run("favourite", { method: isFavourite ? "DELETE" : "PUT", isQuick: true, say: "" });
  return (
    <li className="le-panel le-project" aria-label={name} data-id={project.id}>
      <header>
        <h3 className="le-clipped">
          <Button look="link" title={project.path} onClick={() => showTab("projects", null, project.id)}>
            {name}
          </Button>
        </h3>
        <span className="le-muted le-clipped" title={group}>
          {group}
        </span>
        <Button look="quiet" aria-label="Favourite" aria-pressed={isFavourite} onClick={star}>
          {isFavourite ? "★" : "☆"}
        </Button>
      </header>
      {project.scanned_at ? (
        <Branch project={project} />
      ) : (
        !project.error && <p className="le-muted">Scanning…</p>
      )}
      {project.error && <p className="le-trouble">{project.error}</p>}
      {(risks.length + ignored.length > 0 || showsDocker) && (
        <p className="le-risks">
          {risks.map((risk) => (
            <span key={risk.kind} data-kind={risk.kind} title={risk.where || undefined}>
              {risk.text}
              {risk.kind === "unpushed" && otherBranches(project)}
            </span>
          ))}
          {ignored.map((risk) => (
            <span key={risk.kind} data-kind="ignored" title={risk.where || undefined}>
              {risk.text}, ignored
            </span>
          ))}
          {showsDocker && <Docker project={project} />}
        </p>
      )}
      <p className="le-muted le-last-commit">
        {project.last_commit_date ? (
          <>
            <bdi className="le-clipped">{project.last_commit_message}</bdi>
            <Age since={project.last_commit_date} suffix=" ago" />
          </>
        ) : (
          !project.has_commits && "No commits yet"
        )}
      </p>
      <div className="le-actions">
        <Button onClick={() => showTab("projects", null, project.id)}>
          {hasDiverged ? "Merge or rebase…" : project.is_dirty ? "Changes" : "Open"}
        </Button>
        {project.remote_url && !project.error && !hasDiverged && (
          <SyncButtons git={git} tip={tip} ahead={project.ahead} behind={project.behind} onlyNeeded />
        )}
        <ChatButton folder={project.path} />
        <Link url={project.web_url} look="quiet">
          Remote ↗
        </Link>
      </div>
    </li>
  );
}

/** The tile shows one branch, which the commits would otherwise seem to be on. */
function otherBranches(project: Project): string {
  const names = unpushedBranches(project);
  if (names.length > 1) return `: ${project.unpushed_branch_count || names.length} branches`;
  return names[0] && names[0] !== project.current_branch ? `: ${names[0]}` : "";
}

function Branch({ project }: { project: Project }) {
  const { ahead, behind, current_branch: branch } = project;
  const facts = [
    ahead && `↑${ahead}`,
    behind && `↓${behind}`,
    project.upstream_gone && "upstream gone",
    project.worktree_of && "linked worktree",
  ].filter(Boolean);
  return (
    <p className="le-branch">
      <code className="le-clipped">
        {project.branch_url ? (
          <Link url={project.branch_url} look="link">
            {branch}
          </Link>
        ) : project.detached ? (
          detachedAt(project.last_commit_hash)
        ) : (
          branch
        )}
      </code>
      <span
        className="le-muted"
        title={
          project.worktree_of
            ? `Of ${project.worktree_of}`
            : `${ahead} ahead, ${behind} behind, as of the last fetch`
        }
      >
        {facts.join(" ")}
      </span>
    </p>
  );
}

function Docker({ project }: { project: Project }) {
  const ports = project.docker_ports?.map((port) => `:${port}`).join(" ");
  return (
    <span data-kind="docker" data-running={project.docker_running}>
      Docker {project.docker_running ? ports || "running" : "stopped"}
    </span>
  );
}
