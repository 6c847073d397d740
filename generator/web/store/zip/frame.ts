// Runs in `storage.html`. Where each local file has a storage of its own, all pages of a zip use
// this file's, through a hidden frame.

export type FromFrame =
  | { all: [string, string][] | null }
  | { changed: string; text: string | null }
  | { failed: string; text: string };

const tell = (message: FromFrame) => parent.postMessage(message, "*");

export function serveStorage(): void {
  // Only another local file can frame a local one. On a host, any site could.
  if (location.protocol !== "file:") return;
  addEventListener("storage", ({ key, newValue }) => key && tell({ changed: key, text: newValue }));
  addEventListener("message", ({ source, data: [key, text] }: MessageEvent<[string, string]>) => {
    try {
      if (source === parent) localStorage.setItem(key, text);
    } catch {
      tell({ failed: key, text });
    }
  });
  try {
    tell({ all: Object.entries(localStorage) });
  } catch {
    tell({ all: null });
  }
}
