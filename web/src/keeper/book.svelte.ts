import { messageOf } from "../api.ts";
import type { KeptEvening } from "../protocol.ts";
import { keep, recall } from "../storage.ts";
import { say } from "../words.ts";
import { editKept, readKept, type Edit } from "./api.ts";

const POLL_MS = 2000;

/** An evening's score as the server has it. */
export class ScoreBook {
  evening = $state.raw<KeptEvening | null>(null);
  /** When the evening's clocks were read. */
  heardAt = $state(0);
  /** Why it cannot be read just now. */
  trouble = $state<string | null>(null);
  /** Why the last edit was not made. */
  refusal = $state<string | null>(null);
  busy = $state(false);
  key = "";

  constructor(readonly id: string) {}

  /** Keeps up with the server until the function that it returns is called. */
  follow(): () => void {
    let isReading = false;
    const poll = async () => {
      if (isReading || (document.hidden && this.evening)) return;
      isReading = true;
      await this.#read();
      isReading = false;
    };
    const timer = setInterval(() => void poll(), POLL_MS);
    void poll();
    return () => {
      clearInterval(timer);
    };
  }

  /** `version` is the one that the keeper was looking at. Resolves to whether it was made. */
  async edit(edit: Edit, version = this.evening?.version ?? 0): Promise<boolean> {
    if (this.busy) return false;
    [this.busy, this.refusal] = [true, null];
    try {
      this.#hear(await editKept(this.id, this.key, { version, edit }));
      return true;
    } catch (error) {
      this.refusal = messageOf(error);
      await this.#read();
      return false;
    } finally {
      this.busy = false;
    }
  }

  async #read(): Promise<void> {
    try {
      await this.#takeKeyFromLink();
      this.#hear(await readKept(this.id, this.key, this.evening?.stamp));
    } catch (error) {
      this.trouble = messageOf(error);
    }
  }

  /** A key that is remembered leaves the address, so that passing the address on is safe. */
  async #takeKeyFromLink(): Promise<void> {
    const [name, offered] = [`keeper.${this.id}`, location.hash.slice(1)];
    this.key ||= recall(name) ?? "";
    if (!offered || (this.evening && offered === this.key)) return;
    const opened = await readKept(this.id, offered);
    if (opened?.may_edit) {
      this.key = offered;
      keep(name, offered);
      this.#hear(opened);
      if (recall(name) !== offered) return;
    } else this.refusal = say("keeper.wrong_key");
    history.replaceState(null, "", location.pathname);
  }

  #hear(news: KeptEvening | null): void {
    this.trouble = null;
    // A slow poll may answer after a later edit has.
    if (!news || news.version < (this.evening?.version ?? 0)) return;
    [this.evening, this.heardAt] = [news, Date.now()];
  }
}
