import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { duration } from "../kit/time";
import { figure } from "../kit/words";
import { useScreenAction } from "../shell/useItemActions";

const AGE_LABELS: Record<string, string> = {
  "<1h": "Under 1 hour",
  "1-6h": "1 to 6 hours",
  "6-24h": "6 to 24 hours",
  "1-7d": "1 to 7 days",
  "7d+": "7 days or more",
};

interface Reviewable {
  onReview?(owner: string, subsystem: string): void;
}

export function ProfileCounts({ profiles, onReview }: Reviewable & { profiles: Schemas["ProfileTotals"][] }) {
  return (
    <div className="le-panel">
      <table className="le-table" aria-label="Writes by profile">
        <thead>
          <tr>
            <th>Profile</th>
            <th className="le-number">Memory</th>
            <th className="le-number">Skills</th>
            <th className="le-number">Oldest</th>
          </tr>
        </thead>
        <tbody>
          {profiles.map(({ profile, pending_memory, pending_skills, oldest_age_seconds: oldest }) => (
            <tr key={profile}>
              <td>{profile}</td>
              <QueueSize owner={profile} queue="memory" size={pending_memory} onReview={onReview} />
              <QueueSize owner={profile} queue="skills" size={pending_skills} onReview={onReview} />
              <td className="le-number">{oldest === null ? "–" : duration(oldest)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function QueueSize({
  owner,
  queue,
  size,
  onReview,
}: Reviewable & { owner: string; queue: string; size: number }) {
  const run = useScreenAction();
  if (size === 0) return <td className="le-number le-muted">0</td>;
  const label = `Review ${owner}'s ${queue} queue${onReview ? "" : " in a chat"}`;
  const draft = () => run({ kind: "new_chat", owner, text: `/${queue} pending` });
  return (
    <td className="le-number">
      <Button look="link" title={label} onClick={onReview ? () => onReview(owner, queue) : draft}>
        {figure(size)}
      </Button>
    </td>
  );
}

export function AgeChart({ buckets }: { buckets: Schemas["AgeBucket"][] }) {
  const most = Math.max(1, ...buckets.map((bucket) => bucket.count));
  return (
    <section className="le-panel le-chart" aria-label="Writes by age">
      <h2 className="le-facts">Time waited</h2>
      <ul>
        {buckets.map(({ label, count }) => (
          <li key={label}>
            <span>{AGE_LABELS[label] ?? label}</span>
            <span className="le-bar">{count > 0 && <i style={{ width: `${(100 * count) / most}%` }} />}</span>
            <span>{figure(count)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
