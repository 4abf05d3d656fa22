import { useEffect, useState } from "react";
import { useHost } from "../hosts/host";
import { Button } from "./Button";

export function CopyButton({ text }: { text: string }) {
  const host = useHost();
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = outcome ? setTimeout(() => setOutcome(""), 2500) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => setOutcome((await host.copy(text)) ? "Copied" : "Not copied");
  return (
    <Button onClick={copy} aria-live="polite">
      {outcome || "Copy"}
    </Button>
  );
}

export function Command({ text }: { text: string }) {
  return (
    <div className="le-command">
      <code>{text}</code>
      <CopyButton text={text} />
    </div>
  );
}
