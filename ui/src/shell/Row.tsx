import type { ReactNode } from "react";
import type { Schemas } from "../api/types";
import { Actions } from "./Actions";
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
      <Actions actions={actions} subject={title} />
    </li>
  );
}
