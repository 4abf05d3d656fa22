/** The composer mounts some time after its chat opens. Each of these says whether it took the text. */
import { host } from "@hermes/plugin-sdk";
import { sleep } from "../../kit/time";

const TRIES = 40;
const RETRY_MS = 100;

/** Whatever the user had typed there stays. */
export async function putDraft(address: string, text: string): Promise<boolean> {
  const isIn = await keepTrying(async () => {
    const typed = await host.composer.getDraft(address);
    return typed !== null && (typed.includes(text) || host.composer.insertText(address, text));
  });
  if (isIn) host.composer.focus(address);
  return isIn;
}

/** Through the composer the message gets its bubble. */
export function submit(address: string, text: string): Promise<boolean> {
  return keepTrying(() => host.composer.submit(address, text));
}

async function keepTrying(attempt: () => boolean | Promise<boolean>): Promise<boolean> {
  for (let tries = 0; tries < TRIES; tries++) {
    if (await attempt()) return true;
    await sleep(RETRY_MS);
  }
  return false;
}
