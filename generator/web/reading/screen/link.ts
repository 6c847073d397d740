// A screen as a link: `pin=key&pin=key`, and with its notes, `note.key=…&notes=…`.
import type { Screen } from "../../store/contents";

export function toFragment({ pins, notes }: Screen, withNotes: boolean): string {
  const query = new URLSearchParams(pins.map(({ key }) => ["pin", key]));
  if (withNotes) {
    for (const { key, note } of pins) if (note) query.set(`note.${key}`, note);
    if (notes) query.set("notes", notes);
  }
  return String(query).replaceAll("%2F", "/");
}

export function fromFragment(query: URLSearchParams): Screen | undefined {
  const keys = [...new Set(query.getAll("pin"))];
  const pins = keys.map((key) => ({ key, note: query.get(`note.${key}`) ?? undefined }));
  const notes = query.get("notes") ?? "";
  return pins.length || notes ? { pins, notes } : undefined;
}
