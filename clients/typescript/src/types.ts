import type { components, operations } from "./generated/api.js";

export type Schemas = components["schemas"];
export type Entry = Schemas["EntryView"];
export type Balance = Schemas["BalanceView"];
export type Operation = Schemas["OperationView"];
export type Grant = Schemas["GrantView"];
export type Problem = Schemas["Problem"];
export type RefusalCode = Problem["code"];

/** The entry that a write made. If it was `replayed`, an earlier request made it, and its balance is from then. */
export type Written = Entry & { replayed: boolean };

/** On a replay, `operation_status` is the operation's status now: start the work only if that is `held`. */
export type Reserved = Written & { operation_status: Operation["status"] };

export type QueryOf<Name extends keyof operations> = NonNullable<operations[Name]["parameters"]["query"]>;
