// A whole card in a link, so that its edits travel with it.
import type { Card } from "../engine/values";
import type { Host } from "../rollers/host";
import { LINK_FORMAT } from "../rollers/links";
import type { Sheet } from "../store/contents";
import { digest } from "../store/digest";
import { FORMAT, migrated } from "../store/formats";
import * as untrusted from "../store/untrusted";
import { ownId } from "./visitor";

/** A small link can unpack to far more than any card. */
const MOST_BYTES = 2_000_000;

/** Changes when the procedure, or anything that it rolls or reads, does. */
export async function dataVersion(host: Host, key: string): Promise<string> {
  return digest(JSON.stringify(await host.nodes.load([key])));
}

export async function cardLink(host: Host, sheet: Sheet): Promise<string> {
  const { card } = sheet;
  const packed = new Blob([JSON.stringify(card)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const query = new URLSearchParams({
    v: LINK_FORMAT,
    id: ownId(sheet),
    format: String(FORMAT),
    data: await dataVersion(host, card.key).catch(() => ""),
    card: text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
  });
  const url = `${host.url(card.key)}#${query}`;
  return host.share?.(url) ?? url;
}

/** Throws unless it is a card. */
export async function unpack(link: URLSearchParams): Promise<Card> {
  const [text, format] = [link.get("card") ?? "", Number(link.get("format") ?? 1)];
  if (!(format >= 1 && format <= FORMAT)) untrusted.refuse();
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
    char.charCodeAt(0),
  );
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError("too large for a card");
      out.enqueue(chunk);
    },
  });
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const card: unknown = await new Response(unpacked.pipeThrough(limit)).json();
  const [sheet] = migrated("cards", { format, value: [{ id: "", card }] }) as Sheet[];
  return untrusted.card(sheet?.card);
}
