import type { ComponentProps } from "react";

interface Props extends ComponentProps<"button"> {
  look?: "primary" | "plain" | "quiet" | "link";
  /** Ignores clicks but, unlike `disabled`, keeps the keyboard focus. */
  busy?: boolean;
}

export function Button({ look = "plain", busy = false, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      className="le-button"
      data-look={look}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
