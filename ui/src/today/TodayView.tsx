import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Empty } from "../kit/states";
import { Actions } from "../shell/Actions";
import { Facts } from "../shell/Facts";
import { Loaded, SourceErrors } from "../shell/Loaded";

type Item = Schemas["Item"];

const SECTIONS: Record<Item["section"], string> = {
  needs_you: "Needs you",
  at_risk: "At risk",
  pick_up: "Pick up",
  waiting: "Waiting on others",
};

export function TodayView() {
  return (
    <Loaded query={useRead("/today")}>
      {({ items, errors }) => (
        <>
          <SourceErrors errors={errors} />
          {Object.entries(SECTIONS).map(([id, title]) => (
            <Section key={id} id={id} title={title} items={items.filter((item) => item.section === id)} />
          ))}
          {items.length + errors.length === 0 && (
            <Empty title="Nothing is waiting on you">
              Work with Hermes as usual. Unfinished chats, and writes that need your approval, show here for
              all your profiles.
            </Empty>
          )}
        </>
      )}
    </Loaded>
  );
}

function Section({ id, title, items }: { id: string; title: string; items: Item[] }) {
  if (items.length === 0) return null;
  return (
    <section className="le-section" data-section={id} aria-label={title}>
      <h2 className="le-heading">
        {title} <span className="le-count">{items.length}</span>
      </h2>
      <ul className="le-panel">
        {items.map((item) => (
          <Row key={item.id} item={item} />
        ))}
      </ul>
    </section>
  );
}

function Row({ item }: { item: Item }) {
  const age = <Age since={item.since} suffix={item.section === "pick_up" ? " ago" : " waiting"} />;
  return (
    <li className="le-row">
      <div>
        <h3 dir="auto">{item.title}</h3>
        <p dir="auto">{item.detail}</p>
        <Facts owner={item.owner} age={age} reasons={item.reasons} />
      </div>
      <Actions actions={item.actions} subject={item.title} />
    </li>
  );
}
