// The files of names. The box asks for them at once, so that they arrive together with the code.
import { site } from "../site/site";

export type Group = [
  type: "entry" | "table" | "procedure" | "page" | "heading",
  book: string,
  prefix: string,
  label: string,
];
/** The id is left out where it is the name in lower case with hyphens. */
export type Row = [
  name: string,
  group: number,
  id?: string | 0,
  source?: string,
  ...aliases: string[],
];

/** See rollbook/render/search/index.py. */
export interface Run {
  first: number;
  groups: Group[];
  rows: Row[];
}

export function loadRuns(): Promise<(Run | undefined)[]> {
  const length = site.facts.shelves["search/names"] ?? 0;
  return Promise.all(
    Array.from({ length }, (_, run) => site.fromShelf<Run>("search/names", String(run))),
  );
}
