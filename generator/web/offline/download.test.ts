import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { download, WrongAnswer } from "./download";

const site = { name: "player-1", version: "1", files: { "map.svg": "" } };
const get = () => download("https://host/", site, "map.svg");
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** A host that sends a letter every nine seconds, and then ends or falls silent. */
function trickling(letters: string, ends: boolean) {
  return async (_: string, { signal }: { signal: AbortSignal }) => {
    const start = (stream: ReadableStreamDefaultController) => {
      signal.onabort = () => stream.error(signal.reason);
      [...letters].forEach((letter, at) =>
        setTimeout(() => stream.enqueue(new TextEncoder().encode(letter)), 9000 * at),
      );
      if (ends) setTimeout(() => stream.close(), 9000 * letters.length);
    };
    return new Response(new ReadableStream({ start }));
  };
}

const neverAnswering = (_: string, { signal }: { signal: AbortSignal }) =>
  new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));

test.each([
  ["never answers", neverAnswering],
  ["stops midway", trickling("a", false)],
])("a host that %s is asked three times, and given up within a minute", async (_, host) => {
  const [fetch, failed] = [vi.fn(host), vi.fn()];
  vi.stubGlobal("fetch", fetch);
  get().catch(failed);
  await vi.advanceTimersByTimeAsync(59_000);
  expect(fetch).toHaveBeenCalledTimes(3);
  expect(failed).toHaveBeenCalledOnce();
});

test("a slow download may take minutes", async () => {
  vi.stubGlobal("fetch", trickling("a".repeat(30), true));
  const body = get();
  await vi.runAllTimersAsync();
  expect((await body).size).toBe(30);
});

test("a refusal is tried again, and then named", async () => {
  const fetch = vi.fn(async () => new Response("", { status: 503 }));
  vi.stubGlobal("fetch", fetch);
  await expect(get()).rejects.toEqual(new WrongAnswer("map.svg"));
  fetch.mockResolvedValueOnce(new Response("", { status: 503 }));
  fetch.mockResolvedValueOnce(new Response("<svg/>"));
  expect(await (await get()).text()).toBe("<svg/>");
});
