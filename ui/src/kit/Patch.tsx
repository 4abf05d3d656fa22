/** The diffs of several files, each of which folds. */
import { memo } from "react";
import { showControlsInName } from "./controlCharacters";
import { Diff } from "./Diff";
import { count } from "./words";

const FILES_IN_SIGHT = 6;

interface File {
  heading: string | null;
  diff: string;
  marks?: string[];
}

export function Patch({ files }: { files: File[] }) {
  return (
    <div className="le-patch">
      {files.length > 1 && (
        <p className="le-label">
          {count(new Set(files.map(({ heading }) => heading)).size, "file")}{" "}
          <Tally diffs={files.map(({ diff }) => diff)} />
        </p>
      )}
      {files.map((file, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one file can be listed twice
        <OneFile key={index} file={file} isFarDown={index >= FILES_IN_SIGHT} />
      ))}
    </div>
  );
}

const OneFile = memo(function OneFile({ file, isFarDown }: { file: File; isFarDown: boolean }) {
  const { heading, diff, marks = [] } = file;
  const title = (
    <>
      <bdi className="le-path">{showControlsInName(heading ?? "Changes")}</bdi>
      {marks.map((mark) => (
        <span key={mark} className="le-chip" data-mark={mark}>
          {mark}
        </span>
      ))}
    </>
  );
  if (!diff) return <p className="le-patch-title">{title}</p>;
  return (
    <details open>
      <summary className="le-patch-title">
        {title}
        <Tally diffs={[diff]} />
      </summary>
      <Diff text={diff} label={heading ?? "Changes"} isFarDown={isFarDown} />
    </details>
  );
});

function Tally({ diffs }: { diffs: string[] }) {
  const lines = (start: RegExp) => diffs.reduce((sum, diff) => sum + (diff.match(start)?.length ?? 0), 0);
  return (
    <span className="le-tally">
      +{lines(/\n\+/g).toLocaleString("en")} −{lines(/\n-/g).toLocaleString("en")}
    </span>
  );
}
