// Each value is kept with the number of its format: in storage, in an export and in a link.
import { upgraded } from "../engine/stored";

export interface Versioned {
  format: number;
  value: unknown;
}

export interface Migration {
  /** The names in `Contents` whose shape it changes. */
  names: RegExp;
  step(value: unknown): unknown;
}

/** The first leads from format 1 to 2. Add one whenever a stored shape changes, and edit none. */
const MIGRATIONS: Migration[] = [{ names: /^(cards|memory|undo|results:.*)$/, step: upgraded }];

export const FORMAT = MIGRATIONS.length + 1;

/**
 * The value with the earliest format that has its shape. An older bundle, or a page that was open
 * during a deployment, can then still write to it.
 */
export const versioned = (name: string, value: unknown, all = MIGRATIONS): Versioned => ({
  format: all.findLastIndex(({ names }) => names.test(name)) + 2,
  value,
});

/** The value in today's shape. One of a later format is left as it is. */
export const migrated = (name: string, { format, value }: Versioned, all = MIGRATIONS) =>
  all
    .slice(format - 1)
    .reduce((old, { names, step }) => (names.test(name) ? step(old) : old), value);
