/**
 * The composer mounts some time after its chat opens. Each of these says whether it took the text.
 * Desktop 0.20 gives plugins no composer.
 */
import { host } from "@hermes/plugin-sdk";
import { sleep } from "../../kit/time";

const RETRY_MS = 100;
const WAIT_MS = 4000;
/** For a chat that is still on show, whose profile may be starting. */
const LONGEST_WAIT_MS = 120_000;

/** Whatever the user had typed there stays. */
export async function putDraft(address: string, text: string): Promise<boolean> {
  const { composer } = host;
  if (!composer) return false;
  const isOnShow = () => (host.state.focusedStoredSessionId.get() ?? "new") === address;
  const isIn = await keepTrying(
    async () => {
      const typed = await composer.getDraft(address);
      return typed !== null && (typed.includes(text.trim()) || composer.insertText(address, text));
    },
    () => (isOnShow() ? LONGEST_WAIT_MS : WAIT_MS),
  );
  if (isIn) composer.focus(address);
  return isIn;
}

/** Through the composer the message gets its bubble. */
export async function submit(address: string, text: string): Promise<boolean> {
  const { composer } = host;
  if (!composer) return false;
  return keepTrying(
    () => composer.submit(address, text),
    () => WAIT_MS,
  );
}

async function keepTrying(
  attempt: () => boolean | Promise<boolean>,
  patienceMs: () => number,
): Promise<boolean> {
  const started = Date.now();
  while (!(await attempt())) {
    if (Date.now() - started > patienceMs()) return false;
    await sleep(RETRY_MS);
  }
  return true;
}
