import { useClient } from "../api/client";
import type { Schemas } from "../api/types";
import { useHost } from "../hosts/host";
import { Button } from "../kit/Button";
import { download } from "../kit/download";
import { count } from "../kit/words";
import { useFeedback } from "../shell/feedback";
import type { Node } from "./nodes";

/** Shown once the tree has a takeaway. */
export function Exports({ nodes }: { nodes: Node[] }) {
  const host = useHost();
  const { send } = useClient();
  const { complain, tell } = useFeedback();
  const resolved = nodes.find(({ status }) => status === "resolved");
  if (!resolved) return null;
  const query = `?node=${resolved.id}&owner=${resolved.owner}`;
  const copyGlossary = async () => {
    const glossary = await send<Schemas["Glossary"]>(`/study/glossary${query}`);
    if (await host.copy(glossary.markdown))
      return tell(`Copied ${count(glossary.count, "takeaway")} as Markdown.`);
    download("glossary.md", glossary.markdown);
    tell("The clipboard refused, so the glossary comes as a file.");
  };
  const saveAnkiCards = async () => {
    const file = await send<Schemas["AnkiFile"]>(`/study/anki${query}`);
    download(file.filename, file.text);
    tell(`${count(file.count, "card")} in ${file.filename}. In Anki, choose File → Import.`);
  };
  return (
    <>
      <Button onClick={() => copyGlossary().catch(complain)}>Export glossary</Button>
      <Button onClick={() => saveAnkiCards().catch(complain)}>Export for Anki</Button>
    </>
  );
}
