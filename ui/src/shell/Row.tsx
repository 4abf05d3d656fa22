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
  children?: ReactNode;
}

export function Row({ title, owner, age, actions, children }: Props) {
  return (
    <li className="le-row">
      <header>
        <h3 dir="auto">{title}</h3>
        <Facts owner={owner} age={age} />
      </header>
      {children}
      <Answer actions={actions} subject={title} />
      <Actions actions={actions} subject={title} />
    </li>
  );
}
