// The names that the console's JSDoc comments use. They come from the OpenAPI document, so a change to the API that
// would break a page fails the check.
import type { components } from "./src/generated/api.js";

type Schemas = components["schemas"];

declare global {
  type Allowance = Schemas["AllowanceView"];
  type ApiKey = Schemas["ApiKey"];
  type Balance = Schemas["BalanceView"];
  type BalanceHistory = Schemas["BalanceHistory"];
  type Budget = Schemas["BudgetView"];
  type CellLink = Schemas["LinkView"];
  type Cells = Schemas["CellsView"];
  type Close = Schemas["Close"];
  type DeliveryProgress = Schemas["DeliveryProgress"];
  type Entry = Schemas["EntryView"];
  type FailedDelivery = Schemas["FailedDelivery"];
  type Finding = Schemas["Finding"];
  type Grant = Schemas["GrantView"];
  type HomeRule = Schemas["HomeRuleView"];
  type ImportResult = Schemas["ImportResult"];
  type KeyChange = Schemas["KeyChange"];
  type Limit = Schemas["LimitView"];
  type Me = Schemas["Me"];
  type Operation = Schemas["OperationView"];
  type Overview = Schemas["Overview"];
  type ParkedEvent = Schemas["ParkedEvent"];
  type Preview = Schemas["Preview"];
  type Problem = Schemas["Problem"];
  type Rebuild = Schemas["Rebuild"];
  type Run = Schemas["Reconciliation"];
  type Scope = Me["scopes"][number];
  type Usage = Schemas["Usage"];
  type Webhook = Schemas["WebhookView"];
  type WebhookSecret = Schemas["WebhookSecret"];

  interface Page<T> {
    data: T[];
    next_cursor: string | null;
  }

  /** One stay on a page. The signal ends it. */
  interface Visit {
    query: URLSearchParams;
    signal: AbortSignal;
  }
}
