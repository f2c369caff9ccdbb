import type { LedgerOptions } from "./options.js";

/** The value of the Authorization header. Calls that need a new one at the same time share it. */
export class Credential {
  readonly #source: LedgerOptions["credential"];
  #current: Promise<string> | undefined;

  constructor(source: LedgerOptions["credential"]) {
    this.#source = typeof source === "function" ? source : checked(source);
  }

  get renewable(): boolean {
    return typeof this.#source === "function";
  }

  current(): Promise<string> {
    return (this.#current ??= this.#obtain());
  }

  /** Does nothing if another call has replaced it already. */
  discard(used: Promise<string>): void {
    if (this.#current === used) this.#current = undefined;
  }

  async #obtain(): Promise<string> {
    return `Bearer ${typeof this.#source === "function" ? checked(await this.#source()) : this.#source}`;
  }
}

/** Left to fetch, the error for a bad header would quote the secret. */
function checked(credential: unknown): string {
  if (typeof credential !== "string" || !/^[!-~]+$/.test(credential.trim())) {
    throw new TypeError("The credential must be a key or a token: printable ASCII characters, with no spaces");
  }
  return credential.trim();
}
