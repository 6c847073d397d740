import type { Writing } from "./files";

/** Compares names as the site's language does, whatever the browser's is. "2" comes before "10". */
export const alphabetical = ({ language }: Writing) =>
  new Intl.Collator(language, { numeric: true }).compare;
