import { place } from "../shell/navigation";
import { ProjectList } from "./ProjectList";
import { Workbench } from "./Workbench";

/** The subject is a project's id, or `risk:<filter>` for the list. */
export function ProjectsView() {
  const { subject } = place.use();
  const risk = subject?.match(/^risk:(\w+)$/)?.[1];
  return subject && !risk ? (
    <Workbench key={subject} projectId={subject} />
  ) : (
    <ProjectList wantedRisk={risk} />
  );
}
