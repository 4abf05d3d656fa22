/** Desktop's built-in `::preview`: a sandboxed frame with a theme and a bridge, and no content policy. */
import { useEffect, useRef, useState } from "react";
import { $chats, sendPrompt } from "../gateway/chats";
import { fetchJson } from "../plugin/rest";
import { $focused, chatOf } from "../state/workspace";

const THEME = {
  foreground: "text-primary",
  "muted-foreground": "text-tertiary",
  accent: "accent",
  border: "stroke-tertiary",
  card: "bg-editor",
};
const MOST_CHARACTERS = 500;
const BRIDGE = `<script>
window.hermes = { send: (text) => parent.postMessage({ send: String(text) }, "*") };
addEventListener("click", ({ target }) => {
  const sender = target.closest("[data-hermes-send]");
  if (sender) hermes.send(sender.dataset.hermesSend);
});
new ResizeObserver(() => parent.postMessage({ height: document.documentElement.offsetHeight }, "*"))
  .observe(document.documentElement);
</script>`;

export function Preview({ file }: { file: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [html, setHtml] = useState<string | null>(null);
  const [height, setHeight] = useState(280);
  useEffect(() => {
    if (!/\.x?html?$/.test(file)) return;
    fetchJson<{ text: string }>(`/api/fs/read-text?${new URLSearchParams({ path: file })}`).then(
      ({ text }) => setHtml(prepared(text)),
      () => setHtml(null),
    );
  }, [file]);
  useEffect(() => {
    let lastSent = 0;
    const receive = ({ source, data }: MessageEvent) => {
      if (source !== frame.current?.contentWindow) return;
      if (data.height) setHeight(Math.min(Math.max(data.height, 120), 1200));
      const chat = chatOf($focused.get(), $chats.get());
      if (!chat || !data.send || data.send.length > MOST_CHARACTERS || Date.now() - lastSent < 1000) return;
      lastSent = Date.now();
      void sendPrompt(chat, data.send, "hidden");
    };
    addEventListener("message", receive);
    return () => removeEventListener("message", receive);
  }, []);
  if (html === null) return <p className="standin-prose">Attachment: {file}</p>;
  return (
    <iframe
      ref={frame}
      title="Preview"
      sandbox="allow-scripts"
      srcDoc={html}
      style={{ height, flex: "none" }}
    />
  );
}

function prepared(html: string): string {
  const app = getComputedStyle(document.body);
  const colours = Object.entries(THEME).map(
    ([name, own]) => `--${name}:${app.getPropertyValue(`--ui-${own}`)}`,
  );
  const root = `${colours.join(";")};color-scheme:${app.colorScheme};font:${app.fontSize} ${app.fontFamily}`;
  const end = html.includes("</body>") ? html.lastIndexOf("</body>") : html.length;
  return `<style>:root{${root}}body{margin:0}</style>${html.slice(0, end)}${BRIDGE}${html.slice(end)}`;
}
