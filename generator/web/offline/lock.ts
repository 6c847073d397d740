// Opens what rollbook/bundle/lock.py locks.
import type { Bytes } from "./archive";

async function unlock(locked: Bytes, passphrase: string, iterations: number): Promise<Bytes> {
  const [salt, iv, sealed] = [locked.slice(0, 16), locked.slice(16, 28), locked.subarray(28)];
  const typed = new TextEncoder().encode(passphrase.normalize("NFKC").trim());
  const key = await crypto.subtle.deriveKey(
    { name: "PBKDF2", hash: "SHA-256", salt, iterations },
    await crypto.subtle.importKey("raw", typed, "PBKDF2", false, ["deriveKey"]),
    { name: "AES-GCM", length: 256 },
    false,
    ["decrypt"],
  );
  return new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, sealed));
}

/** Settles once the reader has given the right passphrase, which is kept nowhere. */
export function ask(form: HTMLFormElement, locked: Bytes, say: (words?: string) => void) {
  const [input, button] = form.elements as unknown as [HTMLInputElement, HTMLButtonElement];
  button.disabled = !isSecureContext;
  if (!isSecureContext) say(form.dataset.insecure);
  return new Promise<Bytes>((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      say();
      button.disabled = true;
      unlock(locked, input.value, Number(form.dataset.rounds)).then(resolve, () => {
        say(form.dataset.wrong);
        button.disabled = false;
        input.select();
      });
    };
  });
}
