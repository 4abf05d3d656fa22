import { type Send, useRequest } from "../api/client";
import { rememberFinalChange } from "./history";

/** A form's change, which shows its own errors and has no undo. The history hears of it. */
export function useChange<Input = void>(change: (send: Send, input: Input) => Promise<unknown>) {
  return useRequest<Input>((send, input) => {
    rememberFinalChange();
    return change(send, input);
  });
}
