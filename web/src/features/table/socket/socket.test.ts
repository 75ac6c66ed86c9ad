import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TableSocket } from "./socket.svelte.ts";

const request = vi.hoisted(() => vi.fn());
vi.mock("#lib/api/client.ts", () => ({ api: { GET: request } }));

class FakeSocket {
  static opened: FakeSocket[] = [];
  sent: unknown[] = [];
  onmessage?: (event: { data: string }) => void;
  onclose?: (() => void) | null;

  constructor() {
    FakeSocket.opened.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.onclose?.();
  }
}

const connection = () => FakeSocket.opened.at(-1);
const serverSays = (message: object) =>
  connection()?.onmessage?.({ data: JSON.stringify(message) });
const ANSWER = { type: "act", prompt: 7, action: "pass" };

let table: TableSocket;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", { hidden: false });
  request.mockReset().mockRejectedValue(new Error());
  FakeSocket.opened = [];
  table = TableSocket.at("ws://table");
  table.open();
  serverSays({ type: "update", prompt: 7 });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a prompt is answered once", () => {
  table.act("pass");
  table.act("pass");
  expect(connection()?.sent).toEqual([ANSWER]);
});

test.each([
  [7, [ANSWER]],
  [8, []],
])("after a reconnect at prompt %i, an answer is resent only if still owed", (prompt, resent) => {
  table.act("pass");
  connection()?.close();
  expect(table.away).toBe(true);
  vi.runOnlyPendingTimers();
  serverSays({ type: "update", prompt });
  expect(connection()?.sent).toEqual(resent);
  expect(table.away).toBe(false);
});

test("a refusal gives its reason and allows another answer", () => {
  table.act("discard 1m");
  serverSays({ type: "refused", reason: "No." });
  expect(table.refusal).toBe("No.");
  table.act("pass");
  expect(connection()?.sent.at(-1)).toEqual(ANSWER);
});

test("a denial is final", () => {
  serverSays({ type: "denied", reason: "Not yours." });
  vi.runAllTimers();
  expect([table.denial, FakeSocket.opened.length]).toEqual(["Not yours.", 1]);
});

test("a connection that has gone quiet is asked, and kept while it answers", async () => {
  for (let asked = 1; asked < 5; asked++) {
    await vi.advanceTimersByTimeAsync(2500);
    expect(connection()?.sent).toHaveLength(asked);
    serverSays({ type: "pong" });
  }
  expect([FakeSocket.opened.length, request.mock.calls.length]).toEqual([1, 0]);
});

test("a silent connection is replaced as soon as requests are seen to get through", async () => {
  request.mockResolvedValue({ response: { ok: true } });
  await vi.advanceTimersByTimeAsync(3300);
  expect([FakeSocket.opened.length, table.away]).toEqual([2, true]);
});

test("while nothing gets through, a silent connection is kept for some seconds", async () => {
  await vi.advanceTimersByTimeAsync(7900);
  expect([table.away, request.mock.calls.length]).toEqual([false, 5]);
  await vi.advanceTimersByTimeAsync(400);
  expect([FakeSocket.opened.length, table.away]).toEqual([2, true]);
});

test("an answer that was only held up keeps its connection, and ends the requests", async () => {
  await vi.advanceTimersByTimeAsync(4500);
  request.mockResolvedValue({ response: { ok: true } });
  serverSays({ type: "pong" });
  await vi.advanceTimersByTimeAsync(1900);
  expect([FakeSocket.opened.length, request.mock.calls.length]).toEqual([1, 2]);
});

test("chat that is sent again after a reconnect is shown once", () => {
  const lines = [0, 1].map((number) => ({ number, name: "Ann", text: "hi" }));
  serverSays({ type: "chat", lines: lines.slice(0, 1) });
  serverSays({ type: "chat", lines });
  expect(table.chat.lines).toEqual(lines);
});
