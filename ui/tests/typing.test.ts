import assert from "node:assert/strict";
import { test } from "node:test";
import { draftAt } from "../src/kit/drafts";
import { HeldKeys } from "../src/kit/heldKeys";
import { Sentence } from "../src/kit/sentence";
import { unsentTexts } from "../src/shell/unsent";
import { memoryStorage } from "./render";

/** Someone has typed a letter into a box, at time 0. */
function begin(isEmpty = false) {
  const [sentence, state] = [new Sentence(), { isGone: false }];
  sentence.enter({ isGone: () => state.isGone, isEmpty: () => isEmpty });
  sentence.keyInBox("w", 0);
  return { sentence, state };
}

test("once its box has gone, a sentence outlasts any pause, until Escape or Tab", () => {
  for (const wayOut of ["Escape", "Tab"]) {
    const { sentence, state } = begin();
    state.isGone = true;
    for (const [step, key] of ["e", " ", "1", "ArrowRight", "Enter", "z"].entries())
      assert.ok(sentence.isStray(key, step * 60_000), key);
    assert.deepEqual([sentence.isStray(wayOut, 1e6), sentence.isStray("e", 1e6)], [false, false]);
  }
});

test("a dialog that takes the focus gets no key until the typing pauses", () => {
  const { sentence } = begin();
  assert.deepEqual(
    [200, 1400, 2600, 9000].map((at) => sentence.isStray(" ", at)),
    [true, true, true, false],
  );
});

test("keys work at once after the user has sent the text or left the box", () => {
  for (const [key, isEmpty] of [
    ["Enter", false],
    ["Escape", false],
    ["ArrowDown", true],
  ] as const) {
    const { sentence, state } = begin(isEmpty);
    sentence.keyInBox(key, 1);
    state.isGone = true;
    assert.equal(sentence.isStray("j", 2), false, key);
  }
});

test("moving the caret does not end a sentence", () => {
  const { sentence, state } = begin();
  sentence.keyInBox("ArrowLeft", 1);
  state.isGone = true;
  assert.ok(sentence.isStray("e", 2));
});

test("a word that is begun outside any box is no run of commands", () => {
  const sentence = new Sentence();
  sentence.noteLetter(0);
  assert.deepEqual([sentence.isStray("e", 100), sentence.isStray("e", 5000)], [true, false]);
});

test("a held key runs after a moment, unless a word goes on from it", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const commandsOf = (typed: string) => {
    const held = new HeldKeys();
    let ran = "";
    for (const key of typed) {
      if (held.isSpeltOnBy(key)) break;
      if (/[exz1]/.test(key)) held.hold(key, () => (ran += key));
      mock.timers.tick(200);
    }
    mock.timers.tick(100);
    return ran;
  };
  assert.deepEqual(["e", "zzz", "ej", "x/"].map(commandsOf), ["e", "zzz", "e", "x"]);
  assert.deepEqual(["een", "except", "1 more", "1/2", "keep", "eject"].filter(commandsOf), []);
});

test("a word's opening holds its first letters, and no earlier command", () => {
  const sentence = new Sentence();
  sentence.letPass("j", 0);
  for (const [step, key] of [..."kee"].entries()) sentence.letPass(key, 1000 + step * 100);
  assert.deepEqual([sentence.openingAt(1300), sentence.openingAt(3000)], ["kee", ""]);
});

test("unsent text is listed with what it was for, until a chat has it or it is discarded", () => {
  const storage = memoryStorage();
  const at = (key: string) => draftAt<Record<string, unknown>>(storage, key);
  at("answer:garden:1/answer").change({ title: "Which pot?", answer: "Blue", note: "In spring" });
  at("answer:garden:2/answer").change({ title: "Emptied", answer: " " });
  at("handoff:pickup:1").change({ title: "Brief: Fern", edited: "Water it" });
  at("new-pin").change({ title: "Its form keeps this" });
  const listed = () => unsentTexts(storage).map(({ title, text }) => `${title} ${text}`);
  assert.deepEqual(listed().sort(), ["Brief: Fern Water it", "Which pot? Blue\nIn spring"]);
  at("handoff:pickup:1").change({ isInChat: true });
  at("answer:garden:1/answer").clear();
  assert.deepEqual(listed(), []);
});
