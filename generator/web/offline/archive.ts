// The files inside the one-file bundle, as rollbook/bundle/single.py packs them.

export type Bytes = Uint8Array<ArrayBuffer>;
const ADLER_MODULUS = 65521;

/** Nothing, if the text was cut short or changed. A lock could not tell that from a wrong phrase. */
export function intactBytes(base64: string, adler32: number): Bytes | undefined {
  let binary;
  try {
    binary = atob(base64);
  } catch {
    return;
  }
  const bytes = new Uint8Array(binary.length);
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; at++) {
    low = (low + (bytes[at] = binary.charCodeAt(at))) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high * 2 ** 16 + low === adler32 ? bytes : undefined;
}

export class Archive {
  private readonly files = new Map<string, { type: string; bytes: Bytes; url?: string }>();

  static async unpack(root: string, packed: Bytes): Promise<Archive> {
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Archive(root, new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  /** Its files have addresses under `root`, as if a host served them there. */
  constructor(
    readonly root: string,
    bytes: Bytes,
  ) {
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    const index: [string, string, number][] = JSON.parse(decode(bytes.subarray(0, at)));
    for (const [path, type, size] of index)
      this.files.set(path, { type, bytes: bytes.subarray(at, (at += size)) });
  }

  /** The path of the file at an address, if it has one. */
  path(url: string): string | undefined {
    if (!url.startsWith(this.root)) return;
    try {
      const path = decodeURIComponent(url.slice(this.root.length).replace(/[?#].*/, ""));
      const index = `${path}/index.html`.replace(/^\/|(\/)\//, "$1");
      return [path, index, path.replace(/\/?$/, ".html")].find((each) => this.files.has(each));
    } catch {
      return;
    }
  }

  text(url: string): string | undefined {
    const file = this.files.get(this.path(url) ?? "");
    return file && decode(file.bytes);
  }

  /** A style sheet, with its fonts and pictures. */
  style(url: string): string | undefined {
    return this.text(url)?.replace(/url\((["']?)(?!data:|#)([^"')]+)\1\)/g, (typed, _, address) => {
      const inner = new URL(address, url).href;
      return inner.startsWith(this.root) ? `url("${this.source(inner)}")` : typed;
    });
  }

  /** An address that the browser can load the file from. */
  source(url: string): string {
    const file = this.files.get(this.path(url) ?? "");
    if (!file) return url.startsWith(this.root) ? "data:," : url;
    const { type, bytes } = file;
    return (file.url ??= URL.createObjectURL(
      new Blob([type === "text/css" ? (this.style(url) ?? "") : bytes], { type }),
    ));
  }
}

function decode(bytes: Bytes): string {
  return new TextDecoder().decode(bytes);
}
