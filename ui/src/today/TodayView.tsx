import { useRead } from "../api/client";
import { FirstRun } from "../install/FirstRun";
import { Notice } from "../kit/states";
import { Loaded, SourceErrors } from "../shell/Loaded";
import { Triage } from "./Triage";

export function TodayView() {
  const query = useRead("/today");
  return (
    <Loaded query={query}>
      {(today) => (
        <>
          <FirstRun />
          <SourceErrors errors={today.errors} />
          {today.outdated.map((sentence) => (
            <Notice key={sentence} tone="warning">
              {sentence} Looking again…
            </Notice>
          ))}
          <Triage today={today} fetchedAt={query.dataUpdatedAt / 1000} />
        </>
      )}
    </Loaded>
  );
}
