import { type ComponentType, useState } from "react";
import { Button } from "./Button";

const MOST_LINES = 8;
/** Less than this is not worth a click. */
const SLACK = 80;

interface Props {
  text: string;
  /** About how many characters show at first. */
  length?: number;
  /** Draws the text, if it is not to be plain. */
  as?: ComponentType<{ text: string }>;
}

/** A long text shows its start, so that it does not push the rest of a list out of sight. */
export function Folded({ text, length = 240, as: Text = Plain }: Props) {
  const [isWhole, setWhole] = useState(false);
  const start = startOf(text, length);
  if (start === text) return <Text text={text} />;
  // Half of an address must not become a link.
  const Start = /\s/.test(text.charAt(start.length)) ? Text : Plain;
  return (
    <>
      {isWhole ? <Text text={text} /> : <Start text={start.trimEnd()} />}
      {isWhole ? " " : "… "}
      <Button look="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
        {isWhole ? "Less" : "More"}
      </Button>
    </>
  );
}

function Plain({ text }: { text: string }) {
  return text;
}

function startOf(text: string, length: number): string {
  const characters = [...text];
  const head = characters.slice(0, length).join("");
  const start = characters.length > length + SLACK ? head.replace(/\s\S{0,40}$/, "") : text;
  return start.split("\n", MOST_LINES).join("\n");
}
