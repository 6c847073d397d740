import { download } from "../../site/download";

/** A spreadsheet runs what starts with one of these signs, unless an apostrophe comes first. */
function cell(text: string): string {
  const formula = /^[=+\-@＝＋－＠]/.test(text) && !/^[+-]?[\d.]*$/.test(text);
  return `"${formula ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

export function downloadCsv(name: string, lines: string[][]): void {
  const text = lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("");
  // Without the byte order mark, Excel misreads accents.
  download(`${name}.csv`, `\ufeff${text}`, "text/csv");
}
