import { accountPage } from "../account/account-page.js";
import { operationPage } from "../account/operation-page.js";
import { usagePage } from "../account/usage-page.js";
import { cellsPage } from "../admin/cells.js";
import { deliveriesPage } from "../admin/deliveries.js";
import { importPage } from "../admin/import.js";
import { keysPage } from "../admin/keys.js";
import { parkedEventsPage } from "../admin/parked-events.js";
import { reconciliationPage } from "../admin/reconciliation.js";
import { runPage } from "../admin/run.js";
import { webhooksPage } from "../admin/webhooks.js";
import { accountsPage, searchPage } from "../reports/accounts.js";
import { monthEndPage } from "../reports/month-end.js";
import { overviewPage } from "../reports/overview.js";

/**
 * Each `*` in an address stands for an id. A page with a label is in the navigation, and one with a scope needs it
 * over all accounts.
 * @type {{ address: string, render: (visit: Visit, ...ids: string[]) => import("../ui/dom.js").Child[], label?: string, scope?: Scope }[]}
 */
export const PAGES = [
  { address: "/overview", render: overviewPage, label: "Overview", scope: "read" },
  { address: "/accounts", render: accountsPage, label: "Accounts", scope: "read" },
  { address: "/accounts/*", render: accountPage },
  { address: "/accounts/*/operations/*", render: operationPage },
  { address: "/accounts/*/usage", render: usagePage },
  { address: "/search", render: searchPage },
  { address: "/month-end", render: monthEndPage, label: "Month end", scope: "read" },
  { address: "/reconciliation", render: reconciliationPage, label: "Reconciliation", scope: "admin" },
  { address: "/reconciliation/*", render: runPage, scope: "admin" },
  { address: "/parked-events", render: parkedEventsPage, label: "Parked events", scope: "read" },
  { address: "/webhooks", render: webhooksPage, label: "Webhooks", scope: "admin" },
  { address: "/webhooks/*", render: deliveriesPage, scope: "admin" },
  { address: "/cells", render: cellsPage, label: "Cells", scope: "admin" },
  { address: "/keys", render: keysPage, label: "Keys", scope: "admin" },
  { address: "/import", render: importPage, label: "Import", scope: "admin" },
];
