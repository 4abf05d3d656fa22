import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { Checkbox } from "../kit/Field";
import { ORIGINS, type OriginKind, useAppearance } from "./appearance";

export function Colours() {
  const hasBots = useHost().bots !== undefined;
  const [appearance, save] = useAppearance();
  const kinds = (Object.keys(ORIGINS) as OriginKind[]).filter((kind) => hasBots || kind !== "bot");
  return (
    <>
      <p className="le-muted">
        A pin's edge shows where it came from. Changes apply at once, on this machine.
      </p>
      <div className="le-colours">
        {kinds.map((kind) => (
          <label key={kind} className="le-checkbox">
            <input
              type="color"
              value={appearance.colors[kind]}
              onChange={(event) =>
                save({ ...appearance, colors: { ...appearance.colors, [kind]: event.target.value } })
              }
            />
            {ORIGINS[kind].label}
          </label>
        ))}
      </div>
      {hasBots && (
        <Checkbox
          label="Use each bot's colour"
          checked={appearance.botColors}
          onChange={(botColors) => save({ ...appearance, botColors })}
        />
      )}
      <div>
        <Button onClick={() => save({})}>Reset colours</Button>
      </div>
    </>
  );
}
