/** What to ask when an action is refused until the user decides. Each gives the fields to try again with. */
import type { Schemas } from "../api/types";
import { ask } from "../kit/Question";

export function askAboutMarkers(verb: string): (message: string) => Promise<object | null> {
  return async (text) =>
    (await ask({ title: "A conflict looks unresolved", text, choices: [`${verb} anyway`] }))
      ? { despite_markers: true }
      : null;
}

export async function askWhereToPush(text: string, answer: object): Promise<object | null> {
  const { remote, choices = [] } = answer as Schemas["Pushed"];
  // The branch that it follows is the usual answer, which comes last.
  const byLabel = new Map([...choices].reverse().map((to) => [`Push to ${remote}/${to}`, to]));
  const choice = await ask({ title: "Push to which branch?", text, choices: [...byLabel.keys()] });
  return choice ? { to: byLabel.get(choice) } : null;
}
