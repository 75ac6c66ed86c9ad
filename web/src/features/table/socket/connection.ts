import { api } from "#lib/api/client.ts";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const QUIET_MS = 2000;
const QUIET_WHILE_HIDDEN_MS = 8000;
/** An answer that is this late may be held up by the network, or its server may have frozen. */
const LATE_MS = 750;
const GIVE_UP_MS = 5000;
const PROBE_MS = 1000;
/** By the second, an answer that was only held up has come too. */
const PROBES = 2;

export interface Listener<Message> {
  onmessage: (message: Message) => void;
  onlost: () => void;
}

/** A WebSocket that notices when it has died quietly, as a phone's does, and opens again. */
export class Connection<Message> {
  readonly #address: () => string;
  readonly #listener: Listener<Message>;
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryAfter = FIRST_RETRY_MS;

  constructor(address: () => string, listener: Listener<Message>) {
    this.#address = address;
    this.#listener = listener;
  }

  open(): void {
    this.#socket = new WebSocket(this.#address());
    this.#awaitAnswer();
    this.#socket.onopen = this.#rest;
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#retryAfter = FIRST_RETRY_MS;
      this.#rest();
      this.#listener.onmessage(JSON.parse(data) as Message);
    };
    this.#socket.onclose = this.#lose;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  send(message: object): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #after(delay: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }

  readonly #rest = () => {
    this.#after(document.hidden ? QUIET_WHILE_HIDDEN_MS : QUIET_MS, () => {
      this.send({ type: "ping" });
      this.#awaitAnswer();
    });
  };

  /** Each retry waits longer, so that a slow network gets through in the end. */
  #awaitAnswer(): void {
    this.#after(LATE_MS + this.#retryAfter, () => {
      this.#after(GIVE_UP_MS, this.#lose);
      void this.#probe();
    });
  }

  /**
   * If requests are answered while the socket is not, the fault is this socket's or its server's,
   * and another will do better. If they are not, a new socket would only add to the queue.
   */
  async #probe(): Promise<void> {
    const timer = this.#timer;
    for (let answers = 0; this.#timer === timer; answers += Number(await isServed())) {
      if (answers === PROBES) {
        this.#lose();
        return;
      }
    }
  }

  readonly #lose = () => {
    this.close();
    this.#listener.onlost();
    this.#after(this.#retryAfter, () => {
      this.open();
    });
    this.#retryAfter = Math.min(2 * this.#retryAfter, LONGEST_RETRY_MS);
  };
}

/** A failure takes its full time, so that a page that is offline does not spin. */
async function isServed(): Promise<boolean> {
  const waited = new Promise((resolve) => setTimeout(resolve, PROBE_MS));
  const signal = AbortSignal.timeout(PROBE_MS);
  const reply = await api.GET("/api/server", { signal }).catch(() => null);
  if (reply?.response.ok) return true;
  await waited;
  return false;
}
