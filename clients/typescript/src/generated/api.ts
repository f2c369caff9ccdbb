// Made from the ledger's OpenAPI document by `npm run generate`. Do not edit.

export interface paths {
    "/v1/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the balances of accounts, by id
         * @description Needs the scope `read`.
         */
        get: operations["listAccounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an account's balance: now, at a past time, or after its next entry
         * @description Needs the scope `read`.
         */
        get: operations["getBalance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/balance-history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get up to about 200 points of an account's balance over time, for a chart
         * @description Needs the scope `read`.
         */
        get: operations["getBalanceHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/budgets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an account's budgets, by id
         * @description Needs the scope `read`.
         */
        get: operations["listBudgets"];
        put?: never;
        /**
         * Set credits aside for a region
         * @description Needs the scope `grant`.
         */
        post: operations["open_budget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/budgets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a budget
         * @description Needs the scope `read`.
         */
        get: operations["getBudget"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/budgets/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask a region to return a budget
         * @description Needs the scope `grant`.
         */
        post: operations["close_budget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/budgets/{id}/force-close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a budget back from a lost region
         * @description Needs the scope `admin`.
         */
        post: operations["force_budget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/budgets/{id}/top-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add credits to a budget
         * @description Needs the scope `grant`.
         */
        post: operations["top_up_budget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/charges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Authorize and capture in one step
         * @description Needs the scope `settle`.
         */
        post: operations["charge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Close a period for one account
         * @description Needs the scope `read`.
         */
        get: operations["closeAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/credit-limit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set how much an account may owe
         * @description Needs the scope `grant`.
         */
        post: operations["set_credit_limit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an account's entries, newest first
         * @description Needs the scope `read`.
         */
        get: operations["listEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/entries.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export an account's entries as CSV, oldest first
         * @description Needs the scope `read`.
         */
        get: operations["exportEntriesAsCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/entries.jsonl": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export an account's entries as the JSON that their hashes cover, oldest first
         * @description Needs the scope `read`.
         */
        get: operations["exportEntriesAsJsonLines"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/expire": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record the expiries that are due now
         * @description Needs the scope `admin`.
         */
        post: operations["expire"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/exposure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the most that an account can come to owe through its budgets
         * @description Needs the scope `read`.
         */
        get: operations["getExposure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/freeze": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop an account from drawing credits
         * @description Needs the scope `grant`.
         */
        post: operations["freeze"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an account's grants, latest expiry first
         * @description Needs the scope `read`.
         */
        get: operations["listGrants"];
        put?: never;
        /**
         * Grant credits
         * @description Needs the scope `grant`.
         */
        post: operations["grant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/grants/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a grant
         * @description Needs the scope `read`.
         */
        get: operations["getGrant"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/grants/{id}/chargeback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a grant back, as debt if it was spent
         * @description Needs the scope `grant`.
         */
        post: operations["chargeback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/grants/{id}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change when a grant expires
         * @description Needs the scope `grant`.
         */
        post: operations["extend_grant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/grants/{id}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End or correct a grant
         * @description Needs the scope `grant`.
         */
        post: operations["revoke"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/operations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an account's reservations and charges, newest first
         * @description Needs the scope `read`.
         */
        get: operations["listOperations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/operations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a reservation or a charge
         * @description Needs the scope `read`.
         */
        get: operations["getOperation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give captured credits back
         * @description Needs the scope `refund`.
         */
        post: operations["refund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/reservations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put credits on hold
         * @description Needs the scope `authorize`.
         */
        post: operations["authorize"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/reservations/{id}/capture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Spend held credits
         * @description Needs the scope `settle`.
         */
        post: operations["capture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/reservations/{id}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add credits or time to a hold
         * @description Needs the scope `settle`.
         */
        post: operations["extend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/reservations/{id}/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a hold back
         * @description Needs the scope `settle`.
         */
        post: operations["release"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/spending-order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an account's active grants that have credits, in the order they will be spent
         * @description Needs the scope `read`.
         */
        get: operations["listGrantsInSpendingOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/threshold": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an account's low-balance threshold
         * @description Needs the scope `read`.
         */
        get: operations["getThreshold"];
        put?: never;
        /**
         * Set the balance below which webhooks hear that an account is low
         * @description Needs the scope `grant`.
         */
        post: operations["setThreshold"];
        /**
         * Stop an account's low-balance alerts
         * @description Needs the scope `grant`.
         */
        delete: operations["deleteThreshold"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a short-lived browser token for one account
         * @description Needs the scope `token`.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/unfreeze": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a freeze
         * @description Needs the scope `grant`.
         */
        post: operations["unfreeze"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send up to 1,000 writes at once */
        post: operations["batch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Close a period, in total over all accounts
         * @description Needs the scope `read`.
         */
        get: operations["closeInTotal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/close.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Close a period for every account, as CSV
         * @description Needs the scope `read`.
         */
        get: operations["closeByAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the entries of all accounts in commit order
         * @description `cursor=now` starts at the end. `wait` is how many seconds to wait if there is no entry yet.
         *
         *     Needs the scope `read`.
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/findings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the findings of all reconciliations, oldest first
         * @description Needs the scope `admin`.
         */
        get: operations["listFindings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/findings/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dismiss an open finding, so that no run repairs it
         * @description Needs the scope `admin`.
         */
        post: operations["dismissFinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/findings/{id}/repair": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a finding's account again, and repair that finding alone
         * @description Needs the scope `admin`.
         */
        post: operations["repairFinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a CSV file of balances, then grant them
         * @description Needs the scope `admin`.
         */
        post: operations["importGrants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the API keys, newest first
         * @description Needs the scope `admin`.
         */
        get: operations["listKeys"];
        put?: never;
        /**
         * Make an API key, which is shown this once
         * @description Needs the scope `admin`.
         */
        post: operations["createKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete an API key, and with it its browser tokens
         * @description Needs the scope `admin`.
         */
        delete: operations["deleteKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who made and deleted each API key, newest first
         * @description Needs the scope `admin`.
         */
        get: operations["listKeyChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/link/budgets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take another cell's copies of budgets
         * @description Needs the scope `link`.
         */
        post: operations["takeBudgets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/link/statements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give another cell this one's copies of the budgets that they share
         * @description Needs the scope `link`.
         */
        post: operations["giveStatement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/link/strays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm the rule for homes, and list the accounts that live here against it
         * @description Needs the scope `link`.
         */
        post: operations["listStrays"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Describe the caller's own credential */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operations/{id}/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the accounts that have an operation, a grant or a decline with an id
         * @description A page looks at 25000 accounts at most, so one that is not the last may be short or empty.
         *
         *     Needs the scope `read`.
         */
        get: operations["listAccountsWithOperation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the recent volume, declines and top spenders of all accounts
         * @description It reads the latest 250000 entries at most, and shortens its period to fit.
         *
         *     Needs the scope `read`.
         */
        get: operations["getOverview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parked-events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the usage events that wait for their operation, oldest first
         * @description Needs the scope `read`.
         */
        get: operations["listParkedEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parked-events/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Dismiss a parked event, so that neither it nor a repeat of it is ever applied
         * @description Needs the scope `admin`.
         */
        delete: operations["dismissParkedEvent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/projections/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the latest rebuild and its progress
         * @description Needs the scope `admin`.
         */
        get: operations["getRebuild"];
        put?: never;
        /**
         * Rebuild the query tables from the entries, while reads and writes go on
         * @description Needs the scope `admin`.
         */
        post: operations["startRebuild"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reconciliations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the reconciliations, newest first
         * @description Needs the scope `admin`.
         */
        get: operations["listReconciliations"];
        put?: never;
        /**
         * Check the ledger, or one account, and repair what is found if asked to
         * @description Needs the scope `admin`.
         */
        post: operations["startReconciliation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reconciliations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a reconciliation, its progress and its first 10,000 findings
         * @description Needs the scope `admin`.
         */
        get: operations["getReconciliation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/usage-events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report usage as CloudEvents: structured, binary, or up to 1,000 in a batch
         * @description Needs the scope `settle`.
         */
        post: operations["reportUsage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the webhooks
         * @description Needs the scope `admin`.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Have later entries and alerts sent to a URL. The secret is shown this once
         * @description Needs the scope `admin`.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a webhook
         * @description Needs the scope `admin`.
         */
        get: operations["getWebhook"];
        put?: never;
        post?: never;
        /**
         * Delete a webhook, and drop what it has yet to be sent
         * @description Needs the scope `admin`.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/failures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the deliveries that have failed and wait for a retry, one for each account
         * @description Needs the scope `admin`.
         */
        get: operations["listFailedDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/redeliver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retry failed deliveries now, or send an account's entries from a sequence on
         * @description Needs the scope `admin`.
         */
        post: operations["redeliver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send to a paused or throttled webhook again, starting with all that has waited
         * @description Needs the scope `admin`.
         */
        post: operations["resumeWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a new secret. The old one signs beside it for a day, or for grace_seconds
         * @description Needs the scope `admin`.
         */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AccountActivity: {
            account: string;
            activity: components["schemas"]["Activity"];
        };
        AccountThreshold: {
            account: string;
            /** @enum {string|null} */
            basis: "net" | "available" | null;
            /** Format: int64 */
            threshold: number | null;
        };
        Activity: {
            captured: number;
            /** Format: int64 */
            declines: number;
            /** Format: int64 */
            entries: number;
            granted: number;
            refunded: number;
        };
        Allocation: {
            /** Format: int64 */
            amount: number;
            grant_id: string;
        };
        ApiKey: {
            account: string | null;
            /** Format: date-time */
            created_at: string;
            created_by: string;
            id: string;
            name: string;
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
        };
        Approval: {
            approved_by: string;
            id: string;
        };
        ApprovalBody: {
            approved_by: string;
            id: string;
        };
        AuthorizeBody: {
            /** Format: int64 */
            amount: number;
            metadata?: {
                [key: string]: string;
            } | null;
            operation_id: string;
            reason?: string | null;
            /** Format: int32 */
            ttl_seconds?: number | null;
        };
        Balance: {
            /** Format: int64 */
            available: number;
            /** Format: int64 */
            budgeted?: number;
            /** Format: int64 */
            captured: number;
            /** Format: int64 */
            credit_limit?: number;
            /** Format: int64 */
            debt?: number;
            /** Format: int64 */
            expired: number;
            frozen?: boolean;
            /** Format: int64 */
            granted: number;
            /** Format: int64 */
            received?: number;
            /** Format: int64 */
            refunded: number;
            /** Format: int64 */
            released: number;
            /** Format: int64 */
            reserved: number;
            /** Format: int64 */
            returned?: number;
            /** Format: int64 */
            revoked: number;
        };
        BalanceHistory: {
            /** Format: date-time */
            from: string;
            points: components["schemas"]["BalancePoint"][];
            /** Format: date-time */
            to: string;
        };
        BalancePoint: {
            /** Format: int64 */
            available: number;
            /** Format: date-time */
            recorded_at: string;
            /** Format: int64 */
            reserved: number;
            /** Format: int64 */
            sequence: number;
        };
        BalanceView: {
            account: string;
            /** Format: int64 */
            available: number;
            /** Format: int64 */
            budgeted?: number;
            /** Format: int64 */
            captured: number;
            /** Format: int64 */
            credit_limit?: number;
            /** Format: int64 */
            debt?: number;
            /** Format: int64 */
            expired: number;
            frozen?: boolean;
            /** Format: int64 */
            granted: number;
            next_expiry: components["schemas"]["NextExpiry"] | null;
            /** Format: int64 */
            received?: number;
            /** Format: int64 */
            refunded: number;
            /** Format: int64 */
            released: number;
            /** Format: int64 */
            reserved: number;
            /** Format: int64 */
            returned?: number;
            /** Format: int64 */
            revoked: number;
            /** Format: int64 */
            sequence: number;
        };
        Batch: {
            commands: components["schemas"]["BatchItem"][];
        };
        BatchItem: {
            account: string;
            body?: unknown;
            idempotency_key?: string | null;
            /** @example reservations/job-1/capture */
            path: string;
        };
        BatchResults: {
            results: components["schemas"]["WriteResult"][];
        };
        BrowserToken: {
            /** Format: date-time */
            expires_at: string;
            token: string;
        };
        Budget: {
            id: string;
            lots: components["schemas"]["Lot"][];
            region: string;
            /** Format: int64 */
            report_sequence: number;
            /** @enum {string} */
            status: "open" | "closing" | "closed" | "forced";
        };
        BudgetBody: {
            /** Format: int64 */
            amount: number;
            metadata?: {
                [key: string]: string;
            } | null;
            operation_id: string;
            /** Format: int64 */
            overdraft?: number;
            reason?: string | null;
            region: string;
        };
        BudgetNotice: {
            account: string;
            budget: components["schemas"]["Budget"];
            revoked_grants: string[];
        };
        BudgetNotices: {
            from: string;
            notices: components["schemas"]["BudgetNotice"][];
        };
        BudgetReceipt: {
            refusal: string | null;
        };
        BudgetReceipts: {
            receipts: components["schemas"]["BudgetReceipt"][];
        };
        BudgetView: {
            account: string;
            /** Format: int64 */
            amount: number;
            budget_id: string;
            delivered: boolean;
            home: string;
            lots: components["schemas"]["Lot"][];
            /** Format: int64 */
            overdraft: number;
            region: string;
            /** Format: int64 */
            remaining: number;
            /** Format: int64 */
            report_sequence: number;
            /** Format: int64 */
            spent: number;
            /** @enum {string} */
            status: "open" | "closing" | "closed" | "forced";
        };
        CaptureBody: {
            /** Format: int64 */
            amount?: number;
            final?: boolean | null;
            metadata?: {
                [key: string]: string;
            } | null;
            /** @enum {string|null} */
            overage?: "refuse" | "up_to_available" | null;
            reason?: string | null;
            /** Format: int64 */
            reservation_sequence?: number;
        };
        ChargebackBody: {
            /** Format: int64 */
            amount?: number;
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        ChargeBody: {
            /** Format: int64 */
            amount: number;
            metadata?: {
                [key: string]: string;
            } | null;
            operation_id: string;
            /** @enum {string|null} */
            overage?: "refuse" | "up_to_available" | null;
            reason?: string | null;
        };
        Close: {
            complete: boolean;
            /** Format: date-time */
            from: string;
            lines: components["schemas"]["CloseLine"][];
            /** Format: date-time */
            to: string;
        };
        CloseBudgetBody: {
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        CloseLine: {
            account?: string;
            /** @enum {string} */
            category: "paid" | "promotional";
            closing: number;
            consumed: number;
            expired: number;
            granted: number;
            opening: number;
            refunded: number;
            reissued: number;
            revoked: number;
            unit: string;
        };
        CreditLimitBody: {
            /** Format: int64 */
            amount: number;
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        EntryView: {
            account: string;
            actor?: string;
            allocations: components["schemas"]["Allocation"][];
            /** Format: int64 */
            amount: number;
            approval?: components["schemas"]["Approval"];
            balance: components["schemas"]["Balance"];
            budget?: components["schemas"]["Budget"];
            /** Format: int64 */
            capture_sequence?: number;
            /** Format: int64 */
            claim?: number;
            /** @enum {string} */
            code?: "unauthenticated" | "forbidden" | "not_found" | "method_not_allowed" | "too_large" | "invalid_request" | "idempotency_key_missing" | "wrong_cell" | "idempotency_key_reused" | "operation_not_found" | "grant_not_found" | "budget_not_found" | "budget_mismatch" | "operation_exists" | "grant_ended" | "already_expired" | "chargeback_exceeds_grant" | "budget_closed" | "reservation_superseded" | "reservation_captured" | "reservation_released" | "reservation_expired" | "capture_exceeds_reservation" | "approval_already_used" | "refund_exceeds_capture" | "account_frozen" | "insufficient_credits" | "limit_exceeded" | "cursor_diverged" | "account_busy" | "too_many_requests" | "unavailable" | "internal_error";
            /** Format: int64 */
            delta: number;
            /** Format: int64 */
            drawable?: number;
            /** Format: date-time */
            expires_at: string | null;
            /** @enum {string} */
            finding?: "projection_drift" | "snapshot_drift" | "broken_chain" | "charged_but_failed" | "orphaned_charge" | "completed_but_unbilled" | "unknown_reservation" | "budget_mismatch" | "budget_unconfirmed" | "entries_lost";
            /** Format: int64 */
            forfeited: number;
            grant?: components["schemas"]["Grant"];
            hash: string;
            home?: string;
            idempotency_key: string | null;
            metadata?: {
                [key: string]: string;
            };
            next_expiry?: components["schemas"]["NextExpiry"];
            /** Format: date-time */
            occurred_at?: string;
            operation?: components["schemas"]["Operation"];
            operation_id: string;
            /** @enum {string} */
            outcome?: "started" | "completed" | "failed";
            postings: components["schemas"]["Posting"][];
            reason?: string | null;
            /** Format: date-time */
            recorded_at: string;
            /** Format: int64 */
            reported_amount?: number;
            restored_grants?: components["schemas"]["Grant"][];
            /** Format: int64 */
            sequence: number;
            /** Format: int64 */
            shortfall?: number;
            superseded?: boolean;
            /** @enum {string} */
            type: "granted" | "reserved" | "extended" | "captured" | "charged" | "released" | "refunded" | "revoked" | "reservation_expired" | "grant_expired" | "declined" | "outcome" | "repaired" | "charged_back" | "grant_extended" | "frozen" | "unfrozen" | "credit_limit_set" | "budgeted" | "budget_closing" | "budget_forced" | "settled" | "budget_refunded" | "debt_refunded" | "debt_repaid" | "budget_received" | "budget_returned" | "budget_closed";
            whole?: boolean;
        };
        ExpireBody: {
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        ExpiredEntries: {
            data: components["schemas"]["EntryView"][];
        };
        Exposure: {
            account: string;
            /** Format: int64 */
            debt: number;
            /** Format: int64 */
            forced: number;
            /** Format: int64 */
            overdraft: number;
            /** Format: int64 */
            worst_case: number;
        };
        ExtendBody: {
            /** Format: int64 */
            amount?: number;
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
            /** Format: int64 */
            reservation_sequence?: number;
            /** Format: int32 */
            ttl_seconds?: number | null;
        };
        ExtendGrantBody: {
            /** Format: date-time */
            expires_at: string | null;
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        FailedDelivery: {
            account: string;
            /** Format: int32 */
            attempts: number;
            /** Format: date-time */
            failing_since: string;
            last_error: string;
            /** Format: date-time */
            next_attempt_at: string;
            /** Format: int64 */
            sequence: number;
        };
        FieldError: {
            field: string;
            message: string;
        };
        Finding: {
            account: string;
            /** Format: int64 */
            amount: number | null;
            detail: string;
            /** Format: date-time */
            found_at: string;
            /** Format: date-time */
            handled_at: string | null;
            handled_by: string | null;
            /** Format: int64 */
            id: number;
            /** @enum {string} */
            kind: "projection_drift" | "snapshot_drift" | "broken_chain" | "charged_but_failed" | "orphaned_charge" | "completed_but_unbilled" | "unknown_reservation" | "budget_mismatch" | "budget_unconfirmed" | "entries_lost";
            operation_id: string | null;
            reason?: string | null;
            repair_run: string | null;
            repaired: boolean;
            /** Format: int64 */
            sequence: number | null;
            /** @enum {string} */
            status: "open" | "repairing" | "repaired" | "dismissed" | "gone";
        };
        FindingDismissal: {
            reason?: string | null;
        };
        ForceCloseBody: {
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        FreezeBody: {
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        Grant: {
            /** Format: int64 */
            amount: number;
            /** @enum {string} */
            category: "paid" | "promotional";
            /** Format: date-time */
            expires_at?: string;
            id: string;
            price?: components["schemas"]["Price"];
            /** Format: int32 */
            priority: number;
            revoked: boolean;
            /** Format: int64 */
            sequence: number;
        };
        GrantBody: {
            /** Format: int64 */
            amount: number;
            /** @enum {string|null} */
            category?: "paid" | "promotional" | null;
            /** Format: date-time */
            expires_at?: string | null;
            metadata?: {
                [key: string]: string;
            } | null;
            operation_id: string;
            price?: components["schemas"]["PriceBody"] | null;
            /** Format: int32 */
            priority?: number | null;
            reason?: string | null;
        };
        GrantView: {
            account: string;
            /** Format: int64 */
            amount: number;
            /** Format: int64 */
            captured: number;
            /** @enum {string} */
            category: "paid" | "promotional";
            /** Format: date-time */
            created_at: string;
            /** Format: int64 */
            expired: number;
            /** Format: date-time */
            expires_at: string | null;
            grant_id: string;
            /** Format: int64 */
            held: number;
            price: components["schemas"]["Price"] | null;
            /** Format: int32 */
            priority: number;
            reason?: string | null;
            /** Format: int64 */
            remaining: number;
            /** Format: int64 */
            revoked: number;
            /** Format: int64 */
            sequence: number;
            /** @enum {string} */
            status: "active" | "expired" | "revoked";
        };
        ImportResult: {
            credits: number;
            /** Format: int32 */
            duplicates: number;
            /** Format: int32 */
            granted: number;
            /** Format: int32 */
            skipped: number;
        };
        KeyChange: {
            account: string | null;
            /** @enum {string} */
            action: "created" | "deleted";
            actor?: string;
            key_id: string;
            name: string;
            /** Format: date-time */
            recorded_at: string;
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
            /** Format: int64 */
            sequence: number;
        };
        KeyRequest: {
            account?: string | null;
            name: string;
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
        };
        Lot: {
            /** Format: int64 */
            amount: number;
            /** @enum {string} */
            category: "paid" | "promotional";
            /** Format: date-time */
            expires_at?: string | null;
            grant_id: string;
            /** Format: int64 */
            overdrawn: number;
            price?: components["schemas"]["Price"] | null;
            /** Format: int32 */
            priority: number;
            usage: components["schemas"]["LotUsage"];
        };
        LotUsage: {
            /** Format: int64 */
            expired: number;
            /** Format: int64 */
            refunded: number;
            /** Format: int64 */
            returned: number;
            /** Format: int64 */
            spent: number;
        };
        Me: {
            account: string | null;
            /** Format: date-time */
            expires_at: string | null;
            /** @enum {string} */
            kind: "admin_key" | "api_key" | "link_key" | "browser_token" | "jwt";
            name: string;
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
        };
        NewKey: {
            account: string | null;
            /** Format: date-time */
            created_at: string;
            id: string;
            key: string;
            name: string;
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
        };
        NextExpiry: {
            /** Format: int64 */
            amount: number;
            /** Format: date-time */
            at: string;
        };
        Operation: {
            billed_nothing?: boolean;
            /** Format: int64 */
            capture_sequence: number;
            /** Format: int64 */
            captured: number;
            /** Format: date-time */
            expires_at?: string;
            /** Format: int64 */
            held: number;
            id: string;
            /** @enum {string} */
            outcome?: "started" | "completed" | "failed";
            /** Format: date-time */
            outcome_at?: string;
            refundable: components["schemas"]["Allocation"][];
            /** Format: int64 */
            refunded: number;
            /** Format: int64 */
            sequence: number;
            /** @enum {string} */
            status: "held" | "captured" | "released" | "expired";
        };
        OperationView: {
            account: string;
            /** Format: int64 */
            captured: number;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            expires_at: string | null;
            /** Format: int64 */
            held: number;
            operation_id: string;
            /** @enum {string|null} */
            outcome: "started" | "completed" | "failed" | null;
            reason?: string | null;
            /** Format: int64 */
            refunded: number;
            /** Format: int64 */
            sequence: number;
            /** @enum {string} */
            status: "held" | "captured" | "released" | "expired";
        };
        Overview: {
            /** Format: date-time */
            from: string;
            most_declined: components["schemas"]["AccountActivity"][];
            shortened: boolean;
            /** Format: int64 */
            step_seconds: number;
            steps: components["schemas"]["OverviewStep"][];
            /** Format: date-time */
            to: string;
            top_spenders: components["schemas"]["AccountActivity"][];
            total: components["schemas"]["Activity"];
        };
        OverviewStep: {
            activity: components["schemas"]["Activity"];
            /** Format: date-time */
            start: string;
        };
        PageApiKey: {
            data: components["schemas"]["ApiKey"][];
            next_cursor: string | null;
        };
        PageBalanceView: {
            data: components["schemas"]["BalanceView"][];
            next_cursor: string | null;
        };
        PageBudgetView: {
            data: components["schemas"]["BudgetView"][];
            next_cursor: string | null;
        };
        PageEntryView: {
            data: components["schemas"]["EntryView"][];
            next_cursor: string | null;
        };
        PageFailedDelivery: {
            data: components["schemas"]["FailedDelivery"][];
            next_cursor: string | null;
        };
        PageFinding: {
            data: components["schemas"]["Finding"][];
            next_cursor: string | null;
        };
        PageGrantView: {
            data: components["schemas"]["GrantView"][];
            next_cursor: string | null;
        };
        PageKeyChange: {
            data: components["schemas"]["KeyChange"][];
            next_cursor: string | null;
        };
        PageOperationView: {
            data: components["schemas"]["OperationView"][];
            next_cursor: string | null;
        };
        PageParkedEvent: {
            data: components["schemas"]["ParkedEvent"][];
            next_cursor: string | null;
        };
        PageReconciliation: {
            data: components["schemas"]["Reconciliation"][];
            next_cursor: string | null;
        };
        PageWebhookView: {
            data: components["schemas"]["WebhookView"][];
            next_cursor: string | null;
        };
        ParkedEvent: {
            account: string;
            actor?: string;
            /** Format: int64 */
            amount: number | null;
            /** Format: date-time */
            dismissed_at: string | null;
            dismissed_by: string | null;
            event_id: string;
            /** Format: int64 */
            id: number;
            /** Format: date-time */
            occurred_at?: string;
            operation_id: string;
            /** @enum {string} */
            outcome: "started" | "completed" | "failed";
            /** Format: date-time */
            received_at: string;
            /** Format: int64 */
            reservation_sequence?: number;
            source: string;
        };
        Posting: {
            /** Format: int64 */
            amount: number;
            grant_id: string;
            /** @enum {string} */
            move: "grant" | "hold" | "capture" | "charge" | "release" | "refund" | "expire" | "revoke" | "reissue_out" | "reissue_in" | "budget" | "unbudget" | "settle" | "unsettle" | "overdraw" | "forgive" | "repay" | "receive" | "return" | "borrow" | "unborrow" | "exchange_out" | "exchange_in" | "charge_back";
        };
        Price: {
            /** Format: int64 */
            amount: number;
            currency: string;
        };
        PriceBody: {
            /** Format: int64 */
            amount: number;
            currency: string;
        };
        Problem: {
            /** Format: int64 */
            available?: number;
            /** @enum {string} */
            code: "unauthenticated" | "forbidden" | "not_found" | "method_not_allowed" | "too_large" | "invalid_request" | "idempotency_key_missing" | "wrong_cell" | "idempotency_key_reused" | "operation_not_found" | "grant_not_found" | "budget_not_found" | "budget_mismatch" | "operation_exists" | "grant_ended" | "already_expired" | "chargeback_exceeds_grant" | "budget_closed" | "reservation_superseded" | "reservation_captured" | "reservation_released" | "reservation_expired" | "capture_exceeds_reservation" | "approval_already_used" | "refund_exceeds_capture" | "account_frozen" | "insufficient_credits" | "limit_exceeded" | "cursor_diverged" | "account_busy" | "too_many_requests" | "unavailable" | "internal_error";
            detail: string;
            errors?: components["schemas"]["FieldError"][];
            home?: string;
            /** Format: int64 */
            requested?: number;
            /** Format: int64 */
            sequence?: number;
            /** Format: int32 */
            status: number;
            title: string;
            type: string;
        };
        Rebuild: {
            error: string | null;
            /** Format: date-time */
            finished_at: string | null;
            /** Format: int64 */
            id: number;
            /** Format: int64 */
            position: number;
            requested_by: string;
            /** Format: date-time */
            started_at: string;
            /** @enum {string} */
            status: "running" | "done" | "failed";
            /** Format: int64 */
            target: number;
        };
        Reconciliation: {
            account: string | null;
            /** Format: int64 */
            entries_checked: number;
            /** Format: int64 */
            entries_expected: number;
            error: string | null;
            /** Format: int64 */
            finding: number | null;
            /** Format: int64 */
            finding_count: number;
            findings?: components["schemas"]["Finding"][];
            /** Format: date-time */
            finished_at: string | null;
            id: string;
            /** Format: int64 */
            number: number;
            /** Format: int64 */
            older_than_seconds: number;
            repair: boolean;
            requested_by: string;
            /** Format: date-time */
            started_at: string;
            /** @enum {string} */
            status: "running" | "done" | "failed";
        };
        ReconciliationRequest: {
            account?: string | null;
            /** Format: int64 */
            older_than_seconds?: number;
            repair?: boolean | null;
        };
        Redelivery: {
            /** Format: int32 */
            accounts: number;
        };
        RedeliveryRequest: {
            account?: string | null;
            /** Format: int64 */
            from_sequence?: number;
        };
        RefundBody: {
            /** Format: int64 */
            amount?: number;
            approval: components["schemas"]["ApprovalBody"];
            metadata?: {
                [key: string]: string;
            } | null;
            operation_id: string;
            reason?: string | null;
        };
        ReleaseBody: {
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
            /** Format: int64 */
            reservation_sequence?: number;
        };
        RevokeBody: {
            /** Format: int64 */
            amount?: number;
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        RotationRequest: {
            /** Format: int32 */
            grace_seconds?: number | null;
        };
        Statement: {
            budgets: {
                [key: string]: components["schemas"]["Budget"][];
            };
        };
        StatementRequest: {
            accounts: string[];
            from: string;
        };
        Strays: {
            accounts: string[];
            identity: string;
            next: string | null;
        };
        StraysRequest: {
            after: string;
            from: string;
            identity: string;
            rule_digest: string;
        };
        ThresholdRequest: {
            /** @enum {string|null} */
            basis?: "net" | "available" | null;
            /** Format: int64 */
            threshold: number;
        };
        TokenRequest: {
            scopes?: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[] | null;
            /** Format: int32 */
            ttl_seconds?: number | null;
        };
        TopUpBody: {
            /** Format: int64 */
            amount: number;
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        UnfreezeBody: {
            metadata?: {
                [key: string]: string;
            } | null;
            reason?: string | null;
        };
        UsageCloudEvent: {
            data: components["schemas"]["UsageData"];
            id: string;
            source: string;
            /** @enum {string} */
            specversion: "1.0";
            /** @description The account */
            subject: string;
            /**
             * Format: date-time
             * @description When it happened. An operation's outcome is its latest by this time
             */
            time?: string | null;
            /** @enum {string} */
            type: "usage.started" | "usage.completed" | "usage.failed" | "usage.charged";
        };
        UsageData: {
            /** Format: int64 */
            amount?: number;
            operation_id: string;
            /** Format: int64 */
            reservation_sequence?: number;
        };
        UsageResult: {
            /** @enum {string} */
            code?: "unauthenticated" | "forbidden" | "not_found" | "method_not_allowed" | "too_large" | "invalid_request" | "idempotency_key_missing" | "wrong_cell" | "idempotency_key_reused" | "operation_not_found" | "grant_not_found" | "budget_not_found" | "budget_mismatch" | "operation_exists" | "grant_ended" | "already_expired" | "chargeback_exceeds_grant" | "budget_closed" | "reservation_superseded" | "reservation_captured" | "reservation_released" | "reservation_expired" | "capture_exceeds_reservation" | "approval_already_used" | "refund_exceeds_capture" | "account_frozen" | "insufficient_credits" | "limit_exceeded" | "cursor_diverged" | "account_busy" | "too_many_requests" | "unavailable" | "internal_error";
            detail?: string;
            id: string | null;
            /** @enum {string} */
            status: "applied" | "duplicate" | "parked" | "rejected";
        };
        UsageResults: {
            results: components["schemas"]["UsageResult"][];
        };
        WebhookRequest: {
            types?: string[] | null;
            url: string;
        };
        WebhookSecret: {
            id: string;
            secret: string;
        };
        WebhookView: {
            /** Format: date-time */
            created_at: string;
            created_by: string;
            /** Format: int64 */
            failing_accounts: number;
            id: string;
            /** Format: date-time */
            paused_at: string | null;
            /** @enum {string} */
            state: "active" | "throttled" | "paused";
            /** Format: date-time */
            throttled_until: string | null;
            types: string[] | null;
            url: string;
        };
        WriteResult: {
            body: components["schemas"]["EntryView"] | components["schemas"]["Problem"] | components["schemas"]["ExpiredEntries"];
            /** @enum {string} */
            operation_status?: "held" | "captured" | "released" | "expired";
            replayed: boolean;
            /** Format: int32 */
            status: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listAccounts: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                cursor?: string;
                limit?: number;
                prefix?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageBalanceView"];
                };
            };
        };
    };
    getBalance: {
        parameters: {
            query?: {
                after?: number;
                at?: string;
                consistency?: "fresh" | "eventual";
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BalanceView"];
                };
            };
        };
    };
    getBalanceHistory: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                from?: string;
                to?: string;
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BalanceHistory"];
                };
            };
        };
    };
    listBudgets: {
        parameters: {
            query?: {
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageBudgetView"];
                };
            };
        };
    };
    open_budget: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BudgetBody"];
            };
        };
        responses: {
            /** @description The entry */
            201: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    getBudget: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BudgetView"];
                };
            };
        };
    };
    close_budget: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CloseBudgetBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    force_budget: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ForceCloseBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    top_up_budget: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TopUpBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    charge: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChargeBody"];
            };
        };
        responses: {
            /** @description The entry */
            201: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    closeAccount: {
        parameters: {
            query?: {
                from?: string;
                month?: string;
                provisional?: boolean;
                time_zone?: string;
                to?: string;
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Close"];
                };
            };
        };
    };
    set_credit_limit: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreditLimitBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    listEntries: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                cursor?: string;
                from?: string;
                limit?: number;
                operation_id?: string;
                order?: "asc" | "desc";
                to?: string;
                type?: string;
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageEntryView"];
                };
            };
        };
    };
    exportEntriesAsCsv: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                from?: string;
                operation_id?: string;
                spreadsheet?: boolean;
                time_zone?: string;
                to?: string;
                type?: string;
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A header, then a row for each entry */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
        };
    };
    exportEntriesAsJsonLines: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                from?: string;
                operation_id?: string;
                to?: string;
                type?: string;
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A line for each entry */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/jsonl": string;
                };
            };
        };
    };
    expire: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ExpireBody"];
            };
        };
        responses: {
            /** @description The entries that were recorded */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExpiredEntries"];
                };
            };
        };
    };
    getExposure: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Exposure"];
                };
            };
        };
    };
    freeze: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["FreezeBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    listGrants: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                cursor?: string;
                limit?: number;
                status?: "active" | "expired" | "revoked";
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageGrantView"];
                };
            };
        };
    };
    grant: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GrantBody"];
            };
        };
        responses: {
            /** @description The entry */
            201: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    getGrant: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
            };
            header?: never;
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GrantView"];
                };
            };
        };
    };
    chargeback: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ChargebackBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    extend_grant: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExtendGrantBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    revoke: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RevokeBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    listOperations: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                cursor?: string;
                limit?: number;
                status?: "held" | "captured" | "released" | "expired";
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageOperationView"];
                };
            };
        };
    };
    getOperation: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
            };
            header?: never;
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperationView"];
                };
            };
        };
    };
    refund: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RefundBody"];
            };
        };
        responses: {
            /** @description The entry */
            201: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    authorize: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AuthorizeBody"];
            };
        };
        responses: {
            /** @description The entry */
            201: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    /** @description On a replay, the operation's status now */
                    "Ledger-Operation-Status"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    capture: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CaptureBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    extend: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ExtendBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    release: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ReleaseBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    listGrantsInSpendingOrder: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageGrantView"];
                };
            };
        };
    };
    getThreshold: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountThreshold"];
                };
            };
        };
    };
    setThreshold: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ThresholdRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountThreshold"];
                };
            };
        };
    };
    deleteThreshold: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TokenRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrowserToken"];
                };
            };
        };
    };
    unfreeze: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                account: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["UnfreezeBody"];
            };
        };
        responses: {
            /** @description The entry */
            200: {
                headers: {
                    /** @description true if an earlier request with this key made the entry */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntryView"];
                };
            };
        };
    };
    batch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Batch"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchResults"];
                };
            };
        };
    };
    closeInTotal: {
        parameters: {
            query?: {
                from?: string;
                month?: string;
                provisional?: boolean;
                time_zone?: string;
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Close"];
                };
            };
        };
    };
    closeByAccount: {
        parameters: {
            query?: {
                from?: string;
                month?: string;
                provisional?: boolean;
                spreadsheet?: boolean;
                time_zone?: string;
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A header, then a row for each account, category and unit */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                cursor?: string;
                limit?: number;
                wait?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageEntryView"];
                };
            };
        };
    };
    listFindings: {
        parameters: {
            query?: {
                account?: string;
                cursor?: string;
                kind?: "projection_drift" | "snapshot_drift" | "broken_chain" | "charged_but_failed" | "orphaned_charge" | "completed_but_unbilled" | "unknown_reservation" | "budget_mismatch" | "budget_unconfirmed" | "entries_lost";
                limit?: number;
                reconciliation?: string;
                status?: "open" | "repairing" | "repaired" | "dismissed" | "gone";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageFinding"];
                };
            };
        };
    };
    dismissFinding: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["FindingDismissal"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"];
                };
            };
        };
    };
    repairFinding: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reconciliation"];
                };
            };
        };
    };
    importGrants: {
        parameters: {
            query?: {
                decimals?: number;
                dry_run?: boolean;
                ignore_columns?: string[];
                time_zone?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "text/csv": string;
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResult"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageApiKey"];
                };
            };
        };
    };
    createKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe for 24 hours */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["KeyRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewKey"];
                };
            };
        };
    };
    deleteKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    listKeyChanges: {
        parameters: {
            query?: {
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageKeyChange"];
                };
            };
        };
    };
    takeBudgets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BudgetNotices"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BudgetReceipts"];
                };
            };
        };
    };
    giveStatement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StatementRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Statement"];
                };
            };
        };
    };
    listStrays: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StraysRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Strays"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
        };
    };
    listAccountsWithOperation: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageBalanceView"];
                };
            };
        };
    };
    getOverview: {
        parameters: {
            query?: {
                consistency?: "fresh" | "eventual";
                hours?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Overview"];
                };
            };
        };
    };
    listParkedEvents: {
        parameters: {
            query?: {
                account?: string;
                cursor?: string;
                limit?: number;
                status?: "parked" | "dismissed";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageParkedEvent"];
                };
            };
        };
    };
    dismissParkedEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    getRebuild: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rebuild"];
                };
            };
        };
    };
    startRebuild: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rebuild"];
                };
            };
        };
    };
    listReconciliations: {
        parameters: {
            query?: {
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageReconciliation"];
                };
            };
        };
    };
    startReconciliation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ReconciliationRequest"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reconciliation"];
                };
            };
        };
    };
    getReconciliation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reconciliation"];
                };
            };
        };
    };
    reportUsage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/cloudevents-batch+json": components["schemas"]["UsageCloudEvent"][];
                "application/cloudevents+json": components["schemas"]["UsageCloudEvent"];
                "application/json": components["schemas"]["UsageData"];
            };
        };
        responses: {
            /** @description A result for each event */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsageResults"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageWebhookView"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookSecret"];
                };
            };
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookView"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    listFailedDeliveries: {
        parameters: {
            query?: {
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageFailedDelivery"];
                };
            };
        };
    };
    redeliver: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RedeliveryRequest"];
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Redelivery"];
                };
            };
        };
    };
    resumeWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookView"];
                };
            };
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RotationRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookSecret"];
                };
            };
        };
    };
}
