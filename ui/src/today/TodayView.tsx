import { useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Age } from "../kit/Age";
import { Button } from "../kit/Button";
import { Empty } from "../kit/states";
import { count } from "../kit/words";
import { Loaded, SourceErrors } from "../shell/Loaded";
import { showTab } from "../shell/navigation";
import { Row } from "../shell/Row";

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
      {({ items, errors, withheld }) => (
        <>
          <SourceErrors errors={errors} />
          {Object.entries(SECTIONS).map(([id, title]) => (
            <Section key={id} id={id} title={title} items={items.filter((item) => item.section === id)} />
          ))}
          {items.length + errors.length === 0 && (
            <Empty title="Nothing is waiting on you">
              Work with Hermes as usual. Questions from agents, unfinished chats and writes that need your
              approval, show here for all your profiles.
            </Empty>
          )}
          {withheld > 0 && (
            <p className="le-muted">
              Your exclusions in{" "}
              <Button look="link" onClick={() => showTab("pickup")}>
                Pickup
              </Button>{" "}
              hide {count(withheld, "recent chat")}.
            </p>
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
          <ItemRow key={item.id} item={item} />
        ))}
      </ul>
    </section>
  );
}

function ItemRow({ item }: { item: Item }) {
  const age =
    item.section === "pick_up" ? (
      <Age since={item.since} suffix=" ago" />
    ) : (
      <>
        waiting <Age since={item.since} />
      </>
    );
  return (
    <Row title={item.title} owner={item.owner} age={age} actions={item.actions}>
      <p>
        <bdi>{item.detail}</bdi>
        <span className="le-muted">
          {[...(item.detail ? [""] : []), ...(item.reasons ?? [])].join(" · ")}
        </span>
      </p>
    </Row>
  );
}
