import { useHost } from "../hosts/host";
import { Dialog } from "../kit/Dialog";
import { Checkbox } from "../kit/Field";
import { useAlertSetting } from "./alerts";

const KEYS: [keys: string[], meaning: string][] = [
  [["j", "↓"], "Next row"],
  [["k", "↑"], "Previous row"],
  [["→", "←"], "Next and previous button of the row"],
  [["Enter", "o"], "Open it. On a button, Enter presses that"],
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
