// What Desktop's loader refuses in a bundle, and `hermes plugins validate` does not look for.
const SDK = "@hermes/plugin-sdk";
const ALLOWED = [SDK, "react", "react/jsx-runtime", "react/jsx-dev-runtime"];
const MOST_BYTES = 512 * 1024;
// Desktop 0.20 scans the text, so a string or a comment that ends in one of these words counts too.
const SPECIFIER = /(?:from\s*|import\s*\(\s*|import\s+)(["'])(.*?)\1/gs;
const SDK_NAMES = new RegExp(`\\{([^{}]*)\\}\\s*from\\s*["']${SDK}["']`, "g");

/** One line for each reason why some Desktop would not load `source`. */
export function loaderProblems(source, confirmedNames) {
  const specifiers = [...source.matchAll(SPECIFIER)].filter((match) => !ALLOWED.includes(match[2]));
  const names = [...source.matchAll(SDK_NAMES)].flatMap((match) => match[1].split(","));
  const unconfirmed = names
    .map((name) => name.trim().split(/\s/)[0])
    .filter((name) => name && !confirmedNames.includes(name));
  return [
    ...specifiers.map((match) => `taken for an import: ${match[0].slice(0, 60)}`),
    ...unconfirmed.map((name) => `not every Desktop exports ${name}`),
    ...(Buffer.byteLength(source) > MOST_BYTES ? ["larger than 512 KiB"] : []),
  ];
}
