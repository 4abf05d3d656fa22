import { useHost } from "../hosts/host";
import { Dialog } from "../kit/Dialog";
import { Checkbox } from "../kit/Field";
import { useAlertSetting } from "./alerts";
import { BINDINGS, nameOf } from "./keys";

export function HelpDialog({ onClose }: { onClose(): void }) {
  const [alerts, setAlerts] = useAlertSetting();
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className="le-keys">
        {BINDINGS.map(([command, { keys, help }]) => (
          <div key={command}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{nameOf(key)}</kbd>
              ))}
            </dt>
            <dd>{help}</dd>
          </div>
        ))}
      </dl>
      <p className="le-muted">
        Beside a chat, arrows and Enter do everything once you have clicked or tabbed into this page.
      </p>
      {useHost().alert && (
        <Checkbox
          label="Show a system notification when something new needs me"
          checked={alerts}
          onChange={setAlerts}
        />
      )}
    </Dialog>
  );
}
