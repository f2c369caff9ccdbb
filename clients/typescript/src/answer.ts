import { LedgerError, RefusalError } from "./errors.js";
import type { Problem } from "./types.js";

/** Whether the same request may fare better later. */
export function isTemporary({ status }: { status: number }): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/** A response that has arrived whole. */
export class Answer {
  private constructor(
    readonly status: number,
    readonly headers: Headers,
    private readonly text: string,
  ) {}

  static async of(response: Response): Promise<Answer> {
    return new Answer(response.status, response.headers, await response.text());
  }

  /** The pause that `Retry-After` asks for, in seconds or as a date, or else 0. */
  get retryAfterMs(): number {
    const header = this.headers.get("Retry-After") ?? "";
    return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
  }

  get replayed(): boolean {
    return this.headers.get("Idempotent-Replayed") === "true";
  }

  /** What the request asked for. Throws if it was refused. */
  body(): unknown {
    if (this.status === 204) return undefined;
    if (this.status >= 200 && this.status < 300) {
      if (this.#is("application/json")) return JSON.parse(this.text);
      if (this.#is("text/csv") || this.#is("application/jsonl")) return this.text;
    }
    // A usage event that is sent alone and rejected has its refusal's status, and the results as its body.
    const rejected = this.#is("application/json") && /^\{"results":\[/.test(this.text);
    if (rejected) return JSON.parse(this.text);
    throw this.error();
  }

  error(): LedgerError {
    const problem = this.#is("application/problem+json") ? (JSON.parse(this.text) as Partial<Problem>) : {};
    return problem.code === undefined
      ? new LedgerError(`The answer, with status ${this.status}, is not the ledger's. Check the URL and any proxy`)
      : new RefusalError(problem as Problem, this.replayed);
  }

  #is(mediaType: string): boolean {
    return this.headers.get("Content-Type")?.split(";")[0] === mediaType;
  }
}
