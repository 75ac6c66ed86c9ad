import type { ChatLine } from "../protocol.ts";

/** A table's chat. It outlasts the sheets that show it, so closing one loses no typing. */
export class Conversation {
  lines = $state.raw<ChatLine[]>([]);
  draft = $state("");
  /** The draft stays until it comes back as a line, so a refusal loses nothing. */
  isSent = false;
  #readUpTo = $state(-1);

  get unread(): number {
    return this.lines.filter(({ number }) => number > this.#readUpTo).length;
  }

  markRead(): void {
    this.#readUpTo = this.lines.at(-1)?.number ?? -1;
  }

  /** A new connection is told old lines again. */
  hear(lines: ChatLine[], ownName: string | undefined): void {
    const first = lines[0]?.number ?? 0;
    const latest = this.lines.at(-1)?.number ?? -1;
    this.lines = [...this.lines.filter(({ number }) => number < first), ...lines];
    if (this.isSent && lines.some(({ name, number }) => name === ownName && number > latest)) {
      [this.draft, this.isSent] = ["", false];
    }
  }
}
