import { createElement, type ElementType, Fragment, type Key, type ReactNode } from "react";

export { Fragment };

export function jsx(type: ElementType, props: object, key?: Key): ReactNode {
  return createElement(type, key === undefined ? props : { ...props, key });
}

/** Children written side by side go as arguments, or React would ask for their keys. */
export function jsxs(
  type: ElementType,
  { children, ...props }: { children: ReactNode[] },
  key?: Key,
): ReactNode {
  return createElement(type, key === undefined ? props : { ...props, key }, ...children);
}
