import { useHost } from "../hosts/host";
import { Dialog } from "../kit/Dialog";
import { Checkbox } from "../kit/Field";
import { useAlertSetting } from "./alerts";

const KEYS: [keys: string[], meaning: string][] = [
  [["j", "↓"], "Next row"],
  [["k", "↑"], "Previous row"],
  [["Enter", "o"], "Open it"],
  [["a"], "Write or choose an answer"],
  [["1", "2", "3", "4"], "Answer with that option"],
  [["e"], "Done, or else dismiss"],
  [["s"], "Snooze, or wake"],
  [["z"], "Undo"],
  [["/"], "Search"],
  [["Esc"], "Back from a text box to the list"],
  [["?"], "This help"],
];

export function HelpDialog({ onClose }: { onClose(): void }) {
  const [alerts, setAlerts] = useAlertSetting();
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className="le-keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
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
