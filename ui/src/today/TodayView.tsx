import { useRead } from "../api/client";
import { FirstRun } from "../install/FirstRun";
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
          <Triage today={today} checkedAt={query.dataUpdatedAt / 1000} />
        </>
      )}
    </Loaded>
  );
}
