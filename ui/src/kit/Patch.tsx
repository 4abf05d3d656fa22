/** The diffs of several files, each of which folds, under a list of them. */
import { memo, useRef } from "react";
import { showControlsInName } from "./controlCharacters";
import { Diff } from "./Diff";
import { count } from "./words";

const FILES_IN_SIGHT = 6;
const FILES_LISTED_AT_ONCE = 12;

interface File {
  heading: string | null;
  diff: string;
  marks?: string[];
  is_folded?: boolean;
}

export function Patch({ files }: { files: File[] }) {
  const root = useRef<HTMLDivElement>(null);
  const names = files.map(({ heading }) => heading);
  // One file can be listed twice.
  const keys = names.map((name, index) => `${name}/${names.indexOf(name) === index ? "" : index}`);
  return (
    <div ref={root} className="le-patch">
      {files.length > 1 && (
        <details className="le-file-list" open={files.length <= FILES_LISTED_AT_ONCE}>
          <summary className="le-label">
            {count(new Set(files.map(({ heading }) => heading)).size, "file")}{" "}
            <Tally diffs={files.map(({ diff }) => diff)} />
          </summary>
          <ul aria-label="Files">
            {files.map(({ heading, diff }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: one file can be listed twice
              <li key={index}>
                <button type="button" onClick={() => show(titlesIn(root.current)[index])}>
                  <bdi className="le-path">{showControlsInName(heading ?? "Changes")}</bdi>
                  {diff && <Tally diffs={[diff]} />}
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {files.map((file, index) => (
        <OneFile key={keys[index]} file={file} isFarDown={index >= FILES_IN_SIGHT} />
      ))}
    </div>
  );
}

/** Goes to the next or the previous file inside an element, from the one that has the focus or is on top. */
export function stepThroughFiles(inside: HTMLElement | null, step: 1 | -1): void {
  const titles = titlesIn(inside);
  const focused = titles.findIndex((each) => each.parentElement?.contains(document.activeElement));
  const top = Math.max(inside?.getBoundingClientRect().top ?? 0, 0);
  const passed = titles.filter((each) => each.getBoundingClientRect().top < top).length - 1;
  show(titles[Math.max((focused < 0 ? passed : focused) + step, 0)]);
}

function titlesIn(element: HTMLElement | null): HTMLElement[] {
  return [...(element?.querySelectorAll<HTMLElement>(".le-patch-title") ?? [])];
}

function show(title: HTMLElement | undefined): void {
  title?.focus({ preventScroll: true });
  title?.scrollIntoView({ block: "start" });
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
  if (!diff)
    return (
      <div>
        <p className="le-patch-title" tabIndex={-1}>
          {title}
        </p>
      </div>
    );
  return (
    <details open={!file.is_folded}>
      <summary className="le-patch-title">
        {title}
        <Tally diffs={[diff]} />
      </summary>
      <Diff text={diff} label={heading ?? "Changes"} isFarDown={isFarDown || file.is_folded} />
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
