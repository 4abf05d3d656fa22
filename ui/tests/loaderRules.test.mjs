import assert from "node:assert/strict";
import { test } from "node:test";
import { loaderProblems } from "../loader-rules.mjs";

test("the build refuses what some Desktop would not load", () => {
  for (const [source, problem] of [
    ['import { createPortal } from "react-dom";', /taken for an import/],
    ['const text = "Moved from " + place + ".";', /taken for an import/],
    ['import {\n  host,\n  useTheme as theme\n} from "@hermes/plugin-sdk";', /exports useTheme$/],
    ["é".repeat(256 * 1024 + 1), /512 KiB/],
  ])
    assert.match(loaderProblems(source, ["host"]).join(), problem);
  assert.deepEqual(
    loaderProblems('import { host as app, } from "@hermes/plugin-sdk"; Array.from(word);', ["host"]),
    [],
  );
});
