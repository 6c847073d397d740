// Shows a result in the table that a chapter prints, whose rows have marks.
import type { TableRoller } from "./table";

/** The cell with the mark, then those of its results: a line may hold several rows. */
function cellsOf(mark: Element, count: number): Element[] {
  const cells = [mark.closest("td, th, li") ?? mark];
  let next = cells[0]?.matches("td, th") ? cells[0].nextElementSibling : null;
  while (next && cells.length <= count && !next.querySelector(".rb-mark")) {
    cells.push(next);
    next = next.nextElementSibling;
  }
  return cells;
}

export function followPrinted(roller: TableRoller, signal: AbortSignal): void {
  const { element, node } = roller;
  if (!element.closest(".rb-printed")) return;
  let marked: Element[] = [];
  const show = () => {
    const { rows = [], columns = [] } = roller.last?.result ?? {};
    const root = element.getRootNode() as ParentNode;
    for (const cell of marked) cell.classList.remove("rb-marked");
    marked = rows.flatMap((row, at) => {
      const marks = root.querySelectorAll(`[data-of="${CSS.escape(node.key)}"][data-row="${row}"]`);
      // An embedded note prints its table once more.
      const mark = [...marks].find(
        (each) => element.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      const cells = mark ? cellsOf(mark, node.columns?.length || 1) : [];
      const column = columns[at] ?? -1;
      return column < 0 || cells.length < 3 ? cells : cells.slice(column + 1, column + 2);
    });
    for (const cell of marked) cell.classList.add("rb-marked");
  };
  roller.addEventListener("result", show, { signal });
}
