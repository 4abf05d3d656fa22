import { type ComponentType, useState } from "react";
import { Button } from "./Button";

const MOST_LINES = 8;
/** Less than this is not worth a click, and could be the one line that matters. */
const SLACK = { characters: 80, lines: 8 };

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
  return (
    <>
      <Text text={isWhole ? text : start.trimEnd()} />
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
  const [characters, lines] = [[...text], text.split("\n")];
  if (characters.length <= length + SLACK.characters && lines.length <= MOST_LINES + SLACK.lines) return text;
  const head = characters.slice(0, length).join("");
  // Back to a space, if one is near. Half of an address must not become a link.
  const cut = head === text ? head : head.replace(/\s\S{0,40}$|https?:\/\/\S*$/, "");
  return cut.split("\n", MOST_LINES).join("\n");
}
