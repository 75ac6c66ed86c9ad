import type { Cue } from "#lib/api/types.ts";

const HEARD_FOR_MS = 1300;

/** What each seat has just called out. A word outlasts the update that brought it. */
export class CallOuts {
  words = $state<Partial<Record<number, string>>>({});
  readonly #timers: Partial<Record<number, ReturnType<typeof setTimeout>>> = {};

  /** For a replay, where a step may go anywhere. */
  hearOnly(cues: readonly Cue[]): void {
    this.words = {};
    this.hear(cues);
  }

  hear(cues: readonly Cue[]): void {
    for (const { kind, seat, word } of cues) {
      if (kind === "deal") this.words = {};
      if (seat === null || word === null) continue;
      this.words[seat] = word;
      clearTimeout(this.#timers[seat]);
      this.#timers[seat] = setTimeout(() => (this.words[seat] = undefined), HEARD_FOR_MS);
    }
  }
}
