import type { ComponentType } from "react";
import { CorkboardView } from "../corkboard/CorkboardView";
import { PendingView } from "../pending/PendingView";
import { PickupView } from "../pickup/PickupView";
import { ProjectsView } from "../projects/ProjectsView";
import { StudyView } from "../study/StudyView";
import { TodayView } from "../today/TodayView";

interface TabEntry {
  /** But for Today, the feature's name. */
  id: string;
  label: string;
  keywords: string[];
  View: ComponentType;
}

export const TABS: [TabEntry, ...TabEntry[]] = [
  { id: "today", label: "Today", keywords: ["waiting", "needs me"], View: TodayView },
  {
    id: "corkboard",
    label: "Corkboard",
    keywords: ["pins", "blocked", "kanban", "answer"],
    View: CorkboardView,
  },
  { id: "projects", label: "Projects", keywords: ["git", "repositories", "commit"], View: ProjectsView },
  { id: "pickup", label: "Pickup", keywords: ["resume", "continue", "unfinished"], View: PickupView },
  { id: "pending", label: "Pending", keywords: ["approvals", "memory", "skills"], View: PendingView },
  { id: "study", label: "Study", keywords: ["side question", "tree", "glossary"], View: StudyView },
];
