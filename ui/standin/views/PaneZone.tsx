import { config } from "../config";
import { disable } from "../plugin/lifecycle";
import { useValue } from "../state/app";
import { AREA, registeredIn } from "../state/contributions";
import { $zones, arrange, type Pane, revealPane, type Side } from "../state/panes";
import { Slot } from "./Slot";

function close(pane: Pane): void {
  if (config.mode === "0.20" || registeredIn(AREA.panes).length === 1) disable();
  else arrange(pane.id, "dismissed");
}

function sizeOf({ data = {} }: Pane, side: Side) {
  const { width = "320px", height = "240px", minWidth, maxWidth } = data;
  return side === "left" || side === "right" ? { width, minWidth, maxWidth } : { height };
}

export function PaneZone({ side }: { side: Side }) {
  const { panes, front } = useValue($zones)[side];
  if (panes.length === 0) return null;
  const minimise = () => {
    for (const pane of panes) arrange(pane.id, "collapsed");
  };
  return (
    <aside
      className="standin-zone"
      aria-label={`Panes on the ${side}`}
      data-side={side}
      data-rail={!front}
      style={front && sizeOf(front, side)}
    >
      <div className="standin-tabs">
        {panes.map((pane) => (
          <button
            key={pane.id}
            type="button"
            aria-current={pane === front}
            onClick={() => revealPane(pane.id)}
          >
            {pane.data?.tabTitle ? <Slot draw={pane.data.tabTitle} /> : pane.title}
          </button>
        ))}
        <span className="standin-spacer" />
        {front && (
          <button type="button" aria-label={`Minimise ${front.title}`} onClick={minimise}>
            –
          </button>
        )}
        {front && !front.data?.hideOnly && (
          <button type="button" aria-label={`Close ${front.title}`} onClick={() => close(front)}>
            ×
          </button>
        )}
      </div>
      {front && (
        <div className="standin-page">
          <Slot key={front.id} draw={front.render} />
        </div>
      )}
    </aside>
  );
}
