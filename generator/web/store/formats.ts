// Each value is kept with the number of its format: in storage, in an export and in a link.
import { upgraded } from "../engine/stored";

export interface Versioned {
  format: number;
  value: unknown;
}

/** Gives a value, of a name in `Contents`, in the shape of the next format. */
export type Migration = (name: string, value: unknown) => unknown;

/** The first leads from format 1 to 2. Add one whenever a stored shape changes, and edit none. */
const MIGRATIONS: Migration[] = [(_, value) => upgraded(value)];

export const FORMAT = MIGRATIONS.length + 1;

export const versioned = (value: unknown): Versioned => ({ format: FORMAT, value });

/** The value in today's shape. One of a later format is left as it is. */
export const migrated = (name: string, { format, value }: Versioned, steps = MIGRATIONS) =>
  steps.slice(format - 1).reduce((older, step) => step(name, older), value);
