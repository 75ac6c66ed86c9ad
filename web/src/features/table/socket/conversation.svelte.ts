import type { ChatLine } from "#lib/api/types.ts";
import { load, save } from "#lib/storage.ts";

const PREVIEW_MS = 5000;

/** A table's chat. It outlasts the sheets that show it, so closing one loses no typing. */
export class Conversation {
  lines = $state.raw<ChatLine[]>([]);
  /** The latest line, for a few seconds. */
  preview = $state.raw<ChatLine>();
  draft = $state("");
  /** The draft stays until it comes back as a line, so a refusal loses nothing. */
  isSent = false;
  isOpen = $state(false);
  /** Until the player goes elsewhere. A sheet that takes the focus does not end it. */
  isTyping = $state(false);

  #table = "";
  #readUpTo = $state(-1);
  #docks = $state(0);
  #previewTimer: ReturnType<typeof setTimeout> | undefined;

  get unread(): number {
    return this.lines.filter(({ number }) => number > this.#readUpTo).length;
  }

  get isShown(): boolean {
    return this.isOpen || this.isTyping;
  }

  get isDocked(): boolean {
    return this.#docks > 0;
  }

  /** A sheet holds the chat until it calls what this returns. */
  dock(): () => void {
    this.#docks++;
    return () => {
      this.#docks--;
    };
  }

  markRead(): void {
    const latest = this.lines.at(-1);
    if (!latest) return;
    this.#readUpTo = latest.number;
    save("chat-read", `${this.#table} ${latest.number}`);
  }

  /** A new connection is told old lines again. */
  hear(lines: ChatLine[], table: string, ownName: string | undefined): void {
    if (!this.lines.length) this.#takeUp(table);
    const first = lines[0]?.number ?? 0;
    const latest = this.lines.at(-1)?.number ?? -1;
    this.lines = [...this.lines.filter(({ number }) => number < first), ...lines];
    this.preview = lines.at(-1);
    clearTimeout(this.#previewTimer);
    this.#previewTimer = setTimeout(() => (this.preview = undefined), PREVIEW_MS);
    if (this.isSent && lines.some(({ name, number }) => name === ownName && number > latest)) {
      [this.draft, this.isSent] = ["", false];
    }
  }

  /** What was read before a reload stays read. */
  #takeUp(table: string): void {
    const [readAt, number] = load("chat-read")?.split(" ") ?? [];
    this.#table = table;
    this.#readUpTo = readAt === table ? Number(number) : -1;
  }
}
