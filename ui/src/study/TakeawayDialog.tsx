import { useState } from "react";
import { withLabels } from "../api/failure";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { useDraft } from "../kit/drafts";
import { Field } from "../kit/Field";
import { Notice } from "../kit/states";
import { useJustChanged } from "../kit/useJustChanged";
import { useChange } from "../shell/useChange";
import { type Node, routeOf } from "./nodes";

export function TakeawayDialog({ node, onClose }: { node: Node; onClose(): void }) {
  const draft = useDraft<{ takeaway: string }>(`takeaway:${node.id}`);
  const { takeaway = node.takeaway ?? "" } = draft.get();
  const finish = () => {
    draft.clear();
    onClose();
  };
  const save = useChange((send) =>
    send(routeOf(node, "takeaway"), { method: "PUT", body: { takeaway } }).then(
      finish,
      withLabels({ takeaway: "Takeaway" }),
    ),
  );
  const [atFirst] = useState(node.takeaway);
  const other = node.takeaway !== atFirst && node.takeaway !== takeaway && node.takeaway;
  const isNew = useJustChanged(node.takeaway ?? "");
  const isEdit = node.status === "resolved";
  const hint =
    isEdit && !node.unheard
      ? "The parent chat has had it already, and is not told of the change."
      : "It reaches the parent chat on its next turn.";
  const footer = (
    <>
      <Button look="quiet" onClick={finish}>
        Cancel
      </Button>
      <Button look="primary" busy={isNew || save.isPending} onClick={() => save.mutate()}>
        {other ? "Replace it" : isEdit ? "Save" : "Resolve"}
      </Button>
    </>
  );
  return (
    <Dialog title={node.topic} onClose={onClose} footer={footer} error={save.error}>
      {other && <Notice tone="warning">It has been given another takeaway meanwhile: {other}</Notice>}
      <Field
        label="Takeaway"
        hint={hint}
        rows={4}
        value={takeaway}
        onChange={(takeaway) => draft.change({ takeaway })}
      />
    </Dialog>
  );
}
