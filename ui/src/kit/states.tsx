/** What a view shows in place of its data, or above it. */
import type { ReactNode } from "react";

export function Loading() {
  return (
    <div className="le-loading" role="status" aria-label="Loading">
      <div />
      <div />
      <div />
    </div>
  );
}

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="le-empty">
      <h2>{title}</h2>
      <p className="le-muted">{children}</p>
    </div>
  );
}

interface NoticeProps {
  tone?: "error" | "warning";
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "error", action, children }: NoticeProps) {
  return (
    <div className="le-notice" data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      <p>{children}</p>
      {action}
    </div>
  );
}
