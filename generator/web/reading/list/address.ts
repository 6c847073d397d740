// A list's query in the page's fragment. Each further list on a page has a prefix of its own.
import { place } from "../../site/place";

const OWN = /^(q|sort|compare|(min|max|is|has)\..+)$/;

const owns = (prefix: string, name: string) =>
  name.startsWith(prefix) && OWN.test(name.slice(prefix.length));

export function readQuery(prefix: string): URLSearchParams {
  const own = [...new URLSearchParams(place.fragment())].filter(([name]) => owns(prefix, name));
  return new URLSearchParams(own.map(([name, value]) => [name.slice(prefix.length), value]));
}

export function writeQuery(prefix: string, query: URLSearchParams): void {
  const all = [...new URLSearchParams(place.fragment())];
  const others = all.filter(([name, value]) => value && !owns(prefix, name));
  const own = [...query].map(([name, value]) => [prefix + name, value]);
  place.setFragment(String(new URLSearchParams([...others, ...own])));
}
