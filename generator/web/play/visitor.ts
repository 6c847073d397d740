// Someone else's card, from a link. It is not in the store until the reader saves it.
import type { Card } from "../engine/values";
import type { Host } from "../rollers/host";
import { contentOf, recognise } from "../store/aliases";
import type { Sheet } from "../store/contents";
import { digest } from "../store/digest";
import { readSheets, writeSheets } from "../store/sheets";

/** No stored sheet has such an id, so what is done to a visitor never reaches the reader's copy. */
const VISITING = "visiting ";

/** `id` is the sender's. Without one, the card is known by what it held when it came. */
export function visitor(host: Host, card: Card, id?: string | null): Sheet {
  const content = digest(JSON.stringify(card));
  const sheet = { id: VISITING + (id || content), card };
  const before = host.draft?.<Sheet>(`${sheet.id} ${content}`, () => sheet);
  const saved = () => readSheets(host).find(({ id }) => id === before?.id);
  return Object.assign(sheet, before && (isVisitor(before) ? before : saved()));
}

export const isVisitor = ({ id }: Sheet) => id.startsWith(VISITING);

/** The id under which a sheet is sent and saved. */
export const ownId = ({ id }: Sheet) => id.replace(VISITING, "");

/** Saves it. If the reader has this card already, they choose which of the two it is to be. */
export function welcome(host: Host, sheet: Sheet): void {
  const [{ id } = sheet] = recognise(host, [{ ...sheet, id: ownId(sheet), saved: true }]);
  const sheets = readSheets(host);
  const own = sheets.find((each) => each.id === id);
  const kept: Sheet = own ?? { id, card: sheet.card };
  const differs = contentOf(kept) !== contentOf(sheet);
  if (differs && confirm(host.word("play-replace-card", { name: kept.card.name })))
    kept.card = sheet.card;
  kept.saved = true;
  Object.assign(sheet, kept);
  writeSheets(host, own ? sheets : [...sheets, kept]);
}
