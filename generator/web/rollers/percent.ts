import type { Host } from "./host";
import { figure } from "./writing";

/** As in rollbook/render/text/chances.py: three significant digits, never rounded to 0 or 100. */
export function percent(host: Host, chance: number, exact = true): string {
  const share = Number((chance * 100).toPrecision(3));
  const shown =
    share > 0 && share < 0.001 ? "<0.001" : share === 100 && chance < 1 - 1e-9 ? ">99.9" : share;
  return `${exact ? "" : "≈"}${figure(host, shown)}${host.writing.percent}`;
}
