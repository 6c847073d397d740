/** A spreadsheet runs what starts with one of these signs, unless an apostrophe comes first. */
function cell(text: string): string {
  const formula = /^[=+\-@＝＋－＠]/.test(text) && !/^[+-]?[\d.,]*$/.test(text);
  return `"${formula ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

export function csv(lines: string[][]): string {
  // Without the byte order mark, Excel misreads accents.
  return `\ufeff${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}
