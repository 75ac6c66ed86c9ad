import type {
  Act,
  Advice,
  ClientMessage,
  Continue,
  Pace,
  ResultSheet,
  ServerMessage,
  Update,
} from "../protocol.ts";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** A seat's line to its table. It reconnects by itself, and each prompt gets one answer. */
export class TableSocket {
  update = $state.raw<Update | null>(null);
  /** Kept through the next hand, during which the server does not repeat it. */
  lastResult = $state.raw<ResultSheet | null>(null);
  advice = $state.raw<Advice | null>(null);
  away = $state(false);
  refusal = $state<string | null>(null);
  denial = $state<string | null>(null);

  readonly #address: string;
  #answer = $state.raw<Act | Continue | null>(null);
  #question: Advice["question"] | null = null;
  #pace: Pace["pace"] = "normal";
  #socket: WebSocket | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryAfter = FIRST_RETRY_MS;
  /** This connection has had its first update. */
  #caughtUp = false;

  constructor(address: string) {
    this.#address = address;
  }

  /** The prompt has its answer, and the table has yet to move on. */
  get answered(): boolean {
    return this.#answer !== null;
  }

  open(): void {
    this.#socket = new WebSocket(this.#address);
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#receive(JSON.parse(data) as ServerMessage);
    };
    this.#socket.onclose = () => {
      this.#reconnectLater();
    };
  }

  close(): void {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  act(action: string): void {
    if (this.update) this.#give({ type: "act", prompt: this.update.prompt, action });
  }

  continue(): void {
    if (this.update) this.#give({ type: "continue", prompt: this.update.prompt });
  }

  ask(question: Advice["question"]): void {
    this.#question = question;
    this.#send({ type: "ask", question });
  }

  setPace(pace: Pace["pace"]): void {
    if (pace !== this.#pace) this.#send({ type: "pace", pace });
    this.#pace = pace;
  }

  #give(answer: Act | Continue): void {
    if (this.answered) return;
    this.#answer = answer;
    this.refusal = null;
    this.#send(answer);
  }

  #send(message: ClientMessage): void {
    if (this.#caughtUp) this.#socket?.send(JSON.stringify(message));
  }

  /** Says again what a new connection has not heard. */
  #catchUp(): void {
    this.#caughtUp = true;
    if (this.#pace !== "normal") this.#send({ type: "pace", pace: this.#pace });
    if (this.#answer) this.#send(this.#answer);
    if (this.#question) this.#send({ type: "ask", question: this.#question });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "update":
        this.#show(message);
        break;
      case "advice":
        this.advice = message;
        if (message.question === this.#question) this.#question = null;
        break;
      case "refused":
        this.refusal = message.reason;
        this.#answer = null;
        break;
      case "denied":
        this.denial = message.reason;
        this.close();
    }
  }

  #show(update: Update): void {
    if (update.prompt !== this.#answer?.prompt) this.#answer = null;
    if (update.prompt !== this.update?.prompt) this.refusal = null;
    if (!this.#caughtUp) this.#catchUp();
    this.#retryAfter = FIRST_RETRY_MS;
    this.away = false;
    this.update = update;
    this.lastResult = update.result ?? this.lastResult;
  }

  #reconnectLater(): void {
    this.#caughtUp = false;
    this.away = true;
    this.#retry = setTimeout(() => {
      this.open();
    }, this.#retryAfter);
    this.#retryAfter = Math.min(2 * this.#retryAfter, LONGEST_RETRY_MS);
  }
}
