import { type Send, useRequest } from "../api/client";
import { isUnanswered } from "../api/failure";
import { NOT_DONE, rememberFinalChange } from "./history";

/** A form's change, which shows its own errors and has no undo. The history hears of it. */
export function useChange<Input = void>(change: (send: Send, input: Input) => Promise<unknown>) {
  return useRequest<Input>((send, input) => {
    const entry = rememberFinalChange();
    return change(send, input).catch((error) => {
      if (!isUnanswered(error)) entry.undo = NOT_DONE;
      throw error;
    });
  });
}
