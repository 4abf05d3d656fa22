import { atom, computed } from "nanostores";

interface Action {
  label: string;
  onClick(): void;
}

interface Notice {
  id?: string;
  message: string;
  kind?: "info" | "success" | "warning" | "error";
  title?: string;
  detail?: string;
  action?: Action;
  secondaryAction?: Action;
  durationMs?: number;
}

export const $toasts = atom<Notice[]>([]);
let count = 0;

/** Of those with a button, only the newest shows. */
export const $shownToasts = computed($toasts, (all) =>
  all.filter((toast) => !toast.action || toast === all.findLast((it) => it.action)),
);

export const dismiss = (toast: Notice) => $toasts.set($toasts.get().filter((it) => it !== toast));

export function notify(notice: Notice): string {
  const toast = { ...notice, id: notice.id ?? `toast-${++count}`, kind: notice.kind ?? "info" };
  $toasts.set([...$toasts.get().filter((it) => it.id !== toast.id), toast]);
  const lasts = toast.durationMs ?? (toast.kind === "info" || toast.kind === "success" ? 5000 : 0);
  if (lasts > 0) setTimeout(() => dismiss(toast), lasts);
  return toast.id;
}

export const notifyError = (error: unknown, fallback: string) =>
  notify({ kind: "error", message: (error instanceof Error && error.message) || fallback });
