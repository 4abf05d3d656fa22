/** Asks before something that cannot simply be undone. Cancel has the focus, so Enter is safe. */
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { createStore } from "./store";

interface Asked {
  title: string;
  text: string;
  /** The last is the usual answer. */
  choices: string[];
}

const open = createStore<(Asked & { settle(choice: string | null): void }) | null>(null);

/** Resolves to the choice, or to null. */
export function ask(asked: Asked): Promise<string | null> {
  open.get()?.settle(null);
  return new Promise((resolve) => {
    const settle = (choice: string | null) => {
      open.set(null);
      resolve(choice);
    };
    open.set({ ...asked, settle });
  });
}

export function Question() {
  const asked = open.use();
  if (!asked) return null;
  const footer = (
    <>
      <Button look="quiet" onClick={() => asked.settle(null)}>
        Cancel
      </Button>
      {asked.choices.map((choice) => (
        <Button
          key={choice}
          look={choice === asked.choices.at(-1) ? "primary" : "plain"}
          onClick={() => asked.settle(choice)}
        >
          {choice}
        </Button>
      ))}
    </>
  );
  return (
    <Dialog key={asked.title} title={asked.title} onClose={() => asked.settle(null)} footer={footer}>
      <p>{asked.text}</p>
    </Dialog>
  );
}
