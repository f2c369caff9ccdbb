import type { ItemOf } from "./endpoints.js";
import { type Client, type Hold, type Job, openHold } from "./hold.js";
import type { Ledger } from "./ledger.js";
import type { Call } from "./call.js";
import { List } from "./list.js";
import { type CallOptions, copyOf, newIdempotencyKey, type WriteOptions } from "./options.js";
import type { Transport } from "./transport.js";
import type { Balance, Entry, Grant, Operation, QueryOf, Reserved, Schemas, Written } from "./types.js";
import { watchBalance } from "./watch.js";
import { type Billed, withCredits } from "./with-credits.js";

/** One account's writes and reads. Bodies, queries and answers have the API's own field names. */
export class Account {
  readonly #ledger: Ledger;
  readonly #transport: Transport;

  constructor(
    ledger: Ledger,
    transport: Transport,
    readonly id: string,
  ) {
    this.#ledger = ledger;
    this.#transport = transport;
  }

  /** Holds credits and keeps them held, for work that outlives a function. End it with `settle` or `cancel`. */
  async hold(body: Schemas["AuthorizeBody"], options: WriteOptions = {}): Promise<Hold> {
    const [hold] = await openHold(this.#client(options), body, copyOf(options));
    return hold;
  }

  /**
   * Runs the work on a hold, and settles that when the work returns or, if it returns a stream, when that ends. Work
   * that throws or is aborted is billed what it has cost so far. The work is never started on a hold that has ended.
   */
  withCredits<Value>(
    hold: Schemas["AuthorizeBody"],
    work: (job: Job) => Value | Promise<Value>,
    options: WriteOptions = {},
  ): Promise<Billed<Value>> {
    return withCredits(this.#client(options), hold, work, copyOf(options));
  }

  grant(body: Schemas["GrantBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("grants", body, options);
  }

  revoke(grantId: string, body: Schemas["RevokeBody"] = {}, options?: WriteOptions): Promise<Written> {
    return this.#write("grants/{id}/revoke", body, options, grantId);
  }

  /** Takes a grant's payment back. What is no longer free in the grant becomes debt. */
  chargeback(grantId: string, body: Schemas["ChargebackBody"] = {}, options?: WriteOptions): Promise<Written> {
    return this.#write("grants/{id}/chargeback", body, options, grantId);
  }

  /** Moves a grant's expiry, later or earlier. With `expires_at: null` it never expires. */
  extendGrant(grantId: string, body: Schemas["ExtendGrantBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("grants/{id}/extend", body, options, grantId);
  }

  freeze(body: Schemas["FreezeBody"] = {}, options?: WriteOptions): Promise<Written> {
    return this.#write("freeze", body, options);
  }

  unfreeze(body: Schemas["UnfreezeBody"] = {}, options?: WriteOptions): Promise<Written> {
    return this.#write("unfreeze", body, options);
  }

  /** How much the account may owe, or 0 for no borrowing. */
  setCreditLimit(body: Schemas["CreditLimitBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("credit-limit", body, options);
  }

  startAllowance(body: Schemas["AllowanceBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("allowances", body, options);
  }

  changeAllowance(allowanceId: string, body: Schemas["ChangeAllowanceBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("allowances/{id}/change", body, options, allowanceId);
  }

  endAllowance(allowanceId: string, body: Schemas["EndAllowanceBody"] = {}, options?: WriteOptions): Promise<Written> {
    return this.#write("allowances/{id}/end", body, options, allowanceId);
  }

  setLimit(limitId: string, body: Schemas["LimitBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("limits/{id}", body, options, limitId);
  }

  removeLimit(limitId: string, body: Schemas["RemoveLimitBody"] = {}, options?: WriteOptions): Promise<Written> {
    return this.#write("limits/{id}/remove", body, options, limitId);
  }

  async authorize(body: Schemas["AuthorizeBody"], options?: WriteOptions): Promise<Reserved> {
    return { operation_status: "held", ...(await this.#write("reservations", body, options)) };
  }

  extend(operationId: string, body: Schemas["ExtendBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("reservations/{id}/extend", body, options, operationId);
  }

  capture(operationId: string, body: Schemas["CaptureBody"] = {}, options?: WriteOptions): Promise<Written> {
    return this.#write("reservations/{id}/capture", body, options, operationId);
  }

  release(operationId: string, body: Schemas["ReleaseBody"] = {}, options?: WriteOptions): Promise<Written> {
    return this.#write("reservations/{id}/release", body, options, operationId);
  }

  charge(body: Schemas["ChargeBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("charges", body, options);
  }

  refund(body: Schemas["RefundBody"], options?: WriteOptions): Promise<Written> {
    return this.#write("refunds", body, options);
  }

  /** A short-lived credential for a browser, good for this account alone. */
  createToken(body: Schemas["TokenRequest"] = {}, options?: CallOptions): Promise<Schemas["BrowserToken"]> {
    return this.#transport.body({ ...this.#call("POST", "tokens", options), body, repeatable: true });
  }

  balance(query: Omit<QueryOf<"getBalance">, "after"> = {}, options?: CallOptions): Promise<Balance> {
    return this.#transport.body({ ...this.#call("GET", "balance", options), query });
  }

  /** The balance now, and again whenever the account has new entries, until the signal aborts or the loop is left. */
  watchBalance(options?: CallOptions): AsyncGenerator<Balance, void> {
    return watchBalance(this.#transport, this.#call("GET", "balance", options));
  }

  getOperation(id: string, query: QueryOf<"getOperation"> = {}, options?: CallOptions): Promise<Operation> {
    return this.#transport.body({ ...this.#call("GET", "operations/{id}", options, id), query });
  }

  getGrant(id: string, query: QueryOf<"getGrant"> = {}, options?: CallOptions): Promise<Grant> {
    return this.#transport.body({ ...this.#call("GET", "grants/{id}", options, id), query });
  }

  entries(query: QueryOf<"listEntries"> = {}, options?: CallOptions): List<Entry> {
    return new List(this.#transport, { ...this.#call("GET", "entries", options), query });
  }

  operations(query: QueryOf<"listOperations"> = {}, options?: CallOptions): List<Operation> {
    return new List(this.#transport, { ...this.#call("GET", "operations", options), query });
  }

  grants(query: QueryOf<"listGrants"> = {}, options?: CallOptions): List<Grant> {
    return new List(this.#transport, { ...this.#call("GET", "grants", options), query });
  }

  getAllowance(
    id: string,
    query: QueryOf<"getAllowance"> = {},
    options?: CallOptions,
  ): Promise<Schemas["AllowanceView"]> {
    return this.#transport.body({ ...this.#call("GET", "allowances/{id}", options, id), query });
  }

  allowances(query: QueryOf<"listAllowances"> = {}, options?: CallOptions): List<Schemas["AllowanceView"]> {
    return new List(this.#transport, { ...this.#call("GET", "allowances", options), query });
  }

  limits(query: QueryOf<"listLimits"> = {}, options?: CallOptions): List<Schemas["LimitView"]> {
    return new List(this.#transport, { ...this.#call("GET", "limits", options), query });
  }

  usage(query: QueryOf<"listUsage">, options?: CallOptions): List<ItemOf<"/v1/accounts/{account}/usage">> {
    return new List(this.#transport, { ...this.#call("GET", "usage", options), query });
  }

  #client({ timeoutMs = this.#transport.timeoutMs, retryForMs = this.#transport.retryForMs }: CallOptions): Client {
    return { ledger: this.#ledger, account: this, retryOptions: { timeoutMs, retryForMs } };
  }

  async #write(path: string, body: object, options: WriteOptions | undefined, id?: string): Promise<Written> {
    const idempotencyKey = options?.idempotencyKey ?? newIdempotencyKey();
    const answer = await this.#transport.send({ ...this.#call("POST", path, options, id), body, idempotencyKey });
    const status = answer.headers.get("Ledger-Operation-Status");
    return {
      ...(answer.body() as Entry),
      replayed: answer.replayed,
      ...(status === null ? {} : { operation_status: status }),
    };
  }

  #call(method: string, path: string, options: CallOptions | undefined, id = ""): Call {
    return { ...copyOf(options), method, path: `/v1/accounts/{account}/${path}`, params: { account: this.id, id } };
  }
}
