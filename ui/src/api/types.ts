import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

/** What a GET of each path answers. */
export type Answers = {
  [Path in keyof paths as paths[Path]["get"] extends object ? Path : never]: paths[Path]["get"] extends {
    responses: { 200: { content: { "application/json": infer Body } } };
  }
    ? Body
    : never;
};
