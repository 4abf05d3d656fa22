import { runJob, useRead } from "../api/client";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Notice } from "../kit/states";
import { count } from "../kit/words";
import { useChange } from "../shell/useChange";

const ORIGINS = { projects: "from Hermes's projects", chats: "from a recent chat" };

/** The folders that Hermes has worked in, each a click from being watched. */
export function WatchOffers() {
  const offers = useRead("/watch-paths/offers", { pollMs: false }).data?.offers ?? [];
  const watch = useChange((send, { path, type }: Schemas["WatchOffer"]) =>
    runJob(send, "/watch-paths", { body: { path, type } }),
  );
  if (offers.length === 0) return null;
  return (
    <>
      <ul className="le-panel le-lines le-offers" aria-label="Folders that Hermes has worked in">
        {offers.map((offer) => (
          <li key={offer.path} aria-label={offer.label}>
            <div>
              <code>{offer.label}</code>{" "}
              <span className="le-muted">
                {count(offer.repositories, "repository", "repositories")} · {ORIGINS[offer.origin]}
              </span>
            </div>
            <Button
              aria-label={`Add ${offer.label}`}
              busy={watch.isPending}
              onClick={() => watch.mutate(offer)}
            >
              {watch.isPending && watch.variables.path === offer.path ? "Scanning…" : "Add"}
            </Button>
          </li>
        ))}
      </ul>
      {watch.error && <Notice>{watch.error.message}</Notice>}
    </>
  );
}
