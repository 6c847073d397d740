// The files of names. The box asks for them at once, so that they arrive together with the code.
import { site } from "../site/site";

export type Group = [
  type: "entry" | "table" | "procedure" | "page" | "heading",
  book: string,
  prefix: string,
  label: string,
  spot?: string,
];
/** The id is left out where it is the name in lower case with hyphens. */
export type Row = [
  name: string,
  group: number,
  id?: string | 0,
  source?: string,
  ...aliases: string[],
];

/** Documents that follow one another, from number `first`: see rollbook/render/search/index.py. */
export interface NameChunk {
  first: number;
  groups: Group[];
  rows: Row[];
}

export function loadNameChunks(): Promise<(NameChunk | undefined)[]> {
  const length = site.facts.shardCounts["search/names"] ?? 0;
  return Promise.all(
    Array.from({ length }, (_, at) => site.lookUp<NameChunk>("search/names", String(at))),
  );
}
