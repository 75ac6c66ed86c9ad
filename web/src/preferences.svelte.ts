/** A switch that this browser remembers. Where storage is blocked it lasts for the visit. */
class Remembered {
  readonly #key: string;
  #on = $state(false);

  constructor(name: string, fallback: boolean) {
    this.#key = `eastwind.${name}`;
    try {
      this.#on = (localStorage.getItem(this.#key) ?? String(fallback)) === "true";
    } catch {
      this.#on = fallback;
    }
  }

  get on(): boolean {
    return this.#on;
  }

  set on(value: boolean) {
    this.#on = value;
    try {
      localStorage.setItem(this.#key, String(value));
    } catch {
      // The choice still holds on this page.
    }
  }
}

export const marks = new Remembered("marks", true);
