import { useCallback, useState } from "react";
import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Loaded } from "../shell/Loaded";
import type { Node } from "./nodes";
import { useOpen } from "./opening";

const THEME = {
  foreground: "text",
  "muted-foreground": "muted",
  accent: "accent",
  border: "control-line",
  card: "surface",
};
// A frame's own policy cannot stop it from leaving for another address, but its parent's can.
const FENCE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="frame-src 'none'">`;
const MOST_HEIGHT = 1200;

interface Props {
  widget: Schemas["Widget"];
  node: Node;
  isViewOnly: boolean;
}

/** Nothing of a widget is loaded or run until it is unfolded. */
export function WidgetView({ widget, node, isViewOnly }: Props) {
  const [isShown, setShown] = useState(false);
  return (
    <details className="le-widget" onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary dir="auto">
        {widget.question ? "Quiz" : "Widget"}: {widget.title}
      </summary>
      {isShown && <Page widget={widget} owner={node.owner} />}
      {isShown && <Buttons widget={widget} node={node} isViewOnly={isViewOnly} />}
    </details>
  );
}

function Buttons({ widget, node, isViewOnly }: Props) {
  const open = useOpen();
  return (
    <div className="le-widget-buttons">
      {widget.buttons.map(({ label, prompt, kind }) => {
        // Below a quiz, a follow-up would pass for one more option.
        const words = kind === "follow_up" ? `↪ ${label}` : label;
        return isViewOnly ? (
          <p key={prompt} className="le-muted" dir="auto">
            {kind === "option" && "○ "}
            {words}
          </p>
        ) : (
          <Button
            key={prompt}
            dir="auto"
            aria-label={label}
            title={`Drafts, without sending: ${prompt}`}
            onClick={() => open(node, prompt)}
          >
            {words}
          </Button>
        );
      })}
    </div>
  );
}

function Page({ widget, owner }: { widget: Schemas["Widget"]; owner: string }) {
  const parameters = { widget_id: widget.id, owner };
  const page = useRead("/study/widgets/{widget_id}", { parameters, pollMs: false, cached: false });
  return <Loaded query={page}>{({ html }) => <Frame title={widget.title} html={html} />}</Loaded>;
}

function Frame({ title, html }: { title: string; html: string }) {
  const [height, setHeight] = useState(120);
  const load = useCallback(
    (frame: HTMLIFrameElement) => {
      const paint = () => {
        const page = fenced(html, getComputedStyle(frame));
        if (frame.srcdoc !== page) frame.srcdoc = page;
      };
      paint();
      // Both hosts keep their theme on the root element.
      const theme = new MutationObserver(paint);
      theme.observe(document.documentElement, { attributes: true });
      const resize = ({ source, data }: MessageEvent) => {
        const wanted = Number(data?.looseEndsHeight);
        // The widget is in a frame inside this one.
        if (wanted > 0 && source === frame.contentWindow?.[0]) setHeight(Math.min(wanted, MOST_HEIGHT));
      };
      addEventListener("message", resize);
      return () => {
        theme.disconnect();
        removeEventListener("message", resize);
      };
    },
    [html],
  );
  return <iframe ref={load} title={title} sandbox="allow-scripts" style={{ height }} />;
}

/** With the variables that Desktop gives a widget in a chat. */
function fenced(html: string, ours: CSSStyleDeclaration): string {
  const colours = Object.entries(THEME).map(
    ([name, own]) => `--${name}:${ours.getPropertyValue(`--le-${own}`)}`,
  );
  // A frame whose scheme differs from its parent's gets an opaque background.
  const plain = `:root{color-scheme:${ours.colorScheme}}body{margin:0}`;
  const theme = `:root{${colours.join(";")};font:${ours.fontSize} ${ours.fontFamily}}`;
  const inner = document.createElement("iframe");
  inner.title = "Widget";
  inner.sandbox.add("allow-scripts");
  inner.srcdoc = `${html}<style>${plain}${theme}</style>`;
  return `${FENCE}<style>${plain}iframe{display:block;width:100%;height:100vh;border:0}</style>${inner.outerHTML}`;
}
