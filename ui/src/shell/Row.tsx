import type { ReactNode } from "react";
import type { Schemas } from "../api/types";
import { Actions } from "./Actions";
import { Answer } from "./Answer";
import { Facts } from "./Facts";

interface Props {
  title: string;
  owner: string | null;
  age: ReactNode;
  actions: Schemas["Action"][];
  /** Buttons that follow the actions. */
  more?: ReactNode;
  /** `div` for one of several in a list item. */
  as?: "li" | "div";
  children?: ReactNode;
}

export function Row({ title, owner, age, actions, more, as: Element = "li", children }: Props) {
  return (
    <Element className="le-row le-soft">
      <header>
        <h3 dir="auto">{title}</h3>
        <Facts owner={owner} age={age} />
      </header>
      {children}
      <Answer actions={actions} subject={title} />
      <Actions actions={actions} subject={title}>
        {more}
      </Actions>
    </Element>
  );
}
