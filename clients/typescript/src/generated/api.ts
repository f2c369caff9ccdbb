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
    "/v1/accounts/{account}/allowances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an account's allowances, newest first
         * @description Needs the scope `read`.
         */
        get: operations["listAllowances"];
        put?: never;
        /**
         * Grant credits every period
         * @description Needs the scope `grant`.
         */
        post: operations["start_allowance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/allowances/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an allowance
         * @description Needs the scope `read`.
         */
        get: operations["getAllowance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/allowances/{id}/change": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change an allowance from its next period
         * @description Needs the scope `grant`.
         */
        post: operations["change_allowance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/allowances/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End an allowance
         * @description Needs the scope `grant`.
         */
        post: operations["end_allowance"];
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
    "/v1/accounts/{account}/limits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an account's spending limits, with what is used of each
         * @description Needs the scope `read`.
         */
        get: operations["listLimits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/limits/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Limit what may be drawn in each hour, day, week or month
         * @description Needs the scope `grant`.
         */
        post: operations["set_limit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts/{account}/limits/{id}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove a spending limit
         * @description Needs the scope `grant`.
         */
        post: operations["remove_limit"];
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
    "/v1/accounts/{account}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what a write would do, without making it
         * @description The write's own scope is needed too. A browser token cannot preview.
         *
         *     Needs the scope `read`.
         */
        post: operations["previewWrite"];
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
    "/v1/accounts/{account}/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what an account captured and refunded, by period and by label, oldest first
         * @description Needs the scope `read`.
         */
        get: operations["listUsage"];
        put?: never;
        post?: never;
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
    "/v1/budgets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the budgets that this cell is the home or the region of, by account and id
         * @description Needs the scope `read`.
         */
        get: operations["listAllBudgets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/cells": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get this cell's name, and the state of its link to each other cell
         * @description Needs the scope `admin`.
         */
        get: operations["getCells"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/clock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the sandbox's clock */
        get: operations["getClock"];
        put?: never;
        /**
         * Move the sandbox's clock forward
         * @description Needs the scope `admin`.
         */
        post: operations["moveClock"];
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
    "/v1/home-rule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the rule that gives new accounts their home
         * @description Needs the scope `admin`.
         */
        get: operations["getHomeRule"];
        put?: never;
        /**
         * Replace the rule for homes in all cells. No account moves
         * @description Needs the scope `admin`.
         */
        post: operations["changeHomeRule"];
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
    "/v1/link/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List the accounts for which this cell shares budgets with another
         * @description Needs the scope `link`.
         */
        post: operations["listSharedAccounts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/link/billed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tell another cell which of an account's operations were billed here
         * @description Needs the scope `link`.
         */
        post: operations["listBilled"];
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
    "/v1/link/heartbeats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange greetings with another cell
         * @description Needs the scope `link`.
         */
        post: operations["answerHeartbeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/link/home-rule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give another cell this one's rule for homes
         * @description Needs the scope `link`.
         */
        post: operations["giveHomeRule"];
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
         * @description Needs the scope `read`.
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
    "/v1/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what all accounts captured and refunded, by period, account and label, oldest first
         * @description Needs the scope `read`.
         */
        get: operations["listUsageOfAllAccounts"];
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
    "/v1/webhooks/{id}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get how far a webhook has come through an account's entries
         * @description Needs the scope `admin`.
         */
        get: operations["getDeliveryProgress"];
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
export interface webhooks {
    alert: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A balance crossed its threshold */
        post: operations["receiveAlert"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    entry: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** An entry was recorded */
        post: operations["receiveEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        AccountActivity: {
            /** @description The account's id. */
            account: string;
            /** @description What its entries add up to. */
            activity: components["schemas"]["Activity"];
        };
        AccountsRequest: {
            /** @description Where the page before ended, or empty. */
            after: string;
            /** @description The name of the cell that sends this. */
            from: string;
        };
        AccountThreshold: {
            /** @description The account's id. */
            account: string;
            /**
             * @description What is compared. `net`, the default, is `available + reserved - debt`.
             * @enum {string|null}
             */
            basis: "net" | "available" | null;
            /**
             * Format: int64
             * @description The figure below which the account is low.
             */
            threshold: number | null;
        };
        Activity: {
            /** @description The credits that were captured or charged. */
            captured: number;
            /**
             * Format: int64
             * @description How many of them were declines.
             */
            declines: number;
            /**
             * Format: int64
             * @description How many entries there were.
             */
            entries: number;
            /** @description The credits that were granted. */
            granted: number;
            /** @description The credits that were refunded. */
            refunded: number;
        };
        AlertData: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int64
             * @description The credits that are free to spend.
             */
            available: number;
            /** @description The account's totals after that entry. */
            balance: components["schemas"]["Balance"];
            /**
             * Format: int64
             * @description With the basis `net`, the figure that was compared.
             */
            net?: number;
            /**
             * Format: int64
             * @description The entry that the alert follows.
             */
            sequence: number;
            /**
             * Format: int64
             * @description The figure below which the account is low.
             */
            threshold: number;
        };
        AlertMessage: {
            /** @description The account and its balance. */
            data: components["schemas"]["AlertData"];
            /**
             * Format: date-time
             * @description When it did, or when the threshold was set above it.
             */
            timestamp: string;
            /**
             * @description How the balance crossed the threshold, or 0.
             * @enum {string}
             */
            type: "balance.low" | "balance.depleted" | "balance.recovered";
        };
        Allocation: {
            /**
             * Format: int64
             * @description How many credits.
             */
            amount: number;
            /** @description The grant whose credits these are, or `_debt` for borrowed ones. */
            grant_id: string;
        };
        Allowance: {
            /**
             * Format: int64
             * @description The credits that each period brings.
             */
            amount: number;
            /** @description The credits serve only operations that have, for each key, one of these values. */
            applies_to?: {
                [key: string]: string[];
            };
            /**
             * @description Whether the credits were paid for, which is the default, or given away.
             * @enum {string}
             */
            category: "paid" | "promotional";
            /**
             * Format: date-time
             * @description When it ends or ended, once that is known.
             */
            ends_at?: string;
            /**
             * @description How long a period lasts.
             * @enum {string}
             */
            every: "day" | "week" | "month" | "year";
            /** @description The allowance's id. */
            id: string;
            /**
             * Format: int32
             * @description How many periods were sold together, from 1 to 366. Without it, the allowance runs until it is ended.
             */
            periods?: number;
            /** @description The price of each period or, with `periods`, of them all. */
            price?: components["schemas"]["Price"];
            /**
             * Format: int32
             * @description From 0 to 100, and 50 by default. The lowest is spent first.
             */
            priority: number;
            /**
             * Format: int64
             * @description The most credits that carry over at a period's end. A new allowance's default is 0.
             */
            rollover_cap: number;
            /**
             * Format: int64
             * @description The entry that started it.
             */
            sequence: number;
            /**
             * Format: date-time
             * @description The time from which periods are counted. The default is now.
             */
            starts_at: string;
            /** @description The zone whose calendar and wall clock count the periods. The default is UTC. */
            time_zone: string;
        };
        AllowanceBody: {
            /**
             * Format: int64
             * @description The credits that each period brings.
             */
            amount: number;
            /** @description The credits serve only operations that have, for each key, one of these values. */
            applies_to?: {
                [key: string]: string[];
            } | null;
            /**
             * @description Whether the credits were paid for, which is the default, or given away.
             * @enum {string|null}
             */
            category?: "paid" | "promotional" | null;
            /**
             * @description How long a period lasts.
             * @enum {string}
             */
            every: "day" | "week" | "month" | "year";
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description The allowance's id, which an account uses once. */
            operation_id: string;
            /**
             * Format: int32
             * @description How many periods were sold together, from 1 to 366. Without it, the allowance runs until it is ended.
             */
            periods?: number | null;
            /** @description The price of each period or, with `periods`, of them all. */
            price?: components["schemas"]["PriceBody"] | null;
            /**
             * Format: int32
             * @description From 0 to 100, and 50 by default. The lowest is spent first.
             */
            priority?: number | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int64
             * @description The most credits that carry over at a period's end. A new allowance's default is 0.
             */
            rollover_cap?: number;
            /**
             * Format: date-time
             * @description The time from which periods are counted. The default is now.
             */
            starts_at?: string | null;
            /** @description The zone whose calendar and wall clock count the periods. The default is UTC. */
            time_zone?: string | null;
        };
        AllowanceView: {
            /** @description The account's id. */
            account: string;
            /** @description The allowance's id. */
            allowance_id: string;
            /**
             * Format: int64
             * @description The credits that each period brings.
             */
            amount: number;
            /** @description The credits serve only operations that have, for each key, one of these values. */
            applies_to: {
                [key: string]: string[];
            } | null;
            /**
             * @description Whether the credits were paid for, which is the default, or given away.
             * @enum {string}
             */
            category: "paid" | "promotional";
            /**
             * Format: date-time
             * @description When it was made.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description When it ends or ended, once that is known.
             */
            ends_at: string | null;
            /**
             * @description How long a period lasts.
             * @enum {string}
             */
            every: "day" | "week" | "month" | "year";
            /**
             * Format: date-time
             * @description When the next period starts, if one follows.
             */
            next_at: string | null;
            /** @description The terms from `next_at` on, while a change waits for that time. */
            next_terms: components["schemas"]["PeriodTerms"] | null;
            /**
             * Format: int32
             * @description The number of the latest period that has started, or 0 before the first.
             */
            period: number;
            /**
             * Format: int32
             * @description How many periods were sold together, from 1 to 366. Without it, the allowance runs until it is ended.
             */
            periods: number | null;
            /** @description The price of each period or, with `periods`, of them all. */
            price: components["schemas"]["Price"] | null;
            /**
             * Format: int32
             * @description From 0 to 100, and 50 by default. The lowest is spent first.
             */
            priority: number;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int64
             * @description The most credits that carry over at a period's end. A new allowance's default is 0.
             */
            rollover_cap: number;
            /**
             * Format: int64
             * @description The entry that started it.
             */
            sequence: number;
            /**
             * Format: date-time
             * @description The time from which periods are counted. The default is now.
             */
            starts_at: string;
            /**
             * @description Whether its first period is yet to start, it is running, or it has ended.
             * @enum {string}
             */
            status: "scheduled" | "active" | "ended";
            /** @description The zone whose calendar and wall clock count the periods. The default is UTC. */
            time_zone: string;
        };
        ApiKey: {
            /** @description The one account that it reaches, if not all. */
            account: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            created_at: string;
            /** @description Who made it. */
            created_by: string;
            /** @description The key's id, by which it is deleted. */
            id: string;
            /** @description Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them. */
            labels?: {
                [key: string]: string;
            };
            /** @description What entries record as their `actor`. */
            name: string;
            /** @description What the credential allows. */
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
        };
        Approval: {
            /** @description Who gave it, in up to 255 characters. */
            approved_by: string;
            /** @description The approval's id, such as a ticket's. It refunds an operation once. */
            id: string;
        };
        ApprovalBody: {
            /** @description Who gave it, in up to 255 characters. */
            approved_by: string;
            /** @description The approval's id, such as a ticket's. It refunds an operation once. */
            id: string;
        };
        AuthorizeBody: {
            /**
             * Format: int64
             * @description The credits to draw.
             */
            amount: number;
            /** @description Up to 8 pairs that say who or what the operation is for, with keys of 1 to 40 of `a-z 0-9 _` and values of 1 to 128 characters. Of usage events, only `usage.charged` takes them. */
            labels?: {
                [key: string]: string;
            } | null;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description The job's id. An account is billed for each id once. */
            operation_id: string;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int32
             * @description How long the hold lasts. The default is 900.
             */
            ttl_seconds?: number | null;
        };
        Balance: {
            /**
             * Format: int64
             * @description The credits that are free to spend, restricted ones included. It is never negative.
             */
            available: number;
            /**
             * Format: int64
             * @description The credits that other regions have, and are not known to have spent. Left out while 0.
             */
            budgeted?: number;
            /**
             * Format: int64
             * @description All that was ever captured or charged.
             */
            captured: number;
            /**
             * Format: int64
             * @description How far draws may take `debt`. Left out while 0.
             */
            credit_limit?: number;
            /**
             * Format: int64
             * @description The credits that the account owes. Left out while 0.
             */
            debt?: number;
            /**
             * Format: int64
             * @description All that ever expired.
             */
            expired: number;
            /** @description Whether draws are refused. Left out while false. */
            frozen?: boolean;
            /**
             * Format: int64
             * @description All that was ever granted, scheduled credits included.
             */
            granted: number;
            /**
             * Format: int64
             * @description In a region, all that budgets brought. Left out while 0.
             */
            received?: number;
            /**
             * Format: int64
             * @description All that was ever refunded.
             */
            refunded: number;
            /**
             * Format: int64
             * @description All that holds ever gave back.
             */
            released: number;
            /**
             * Format: int64
             * @description The credits that are on hold.
             */
            reserved: number;
            /**
             * Format: int64
             * @description How many of the available credits serve only some operations. Left out while 0.
             */
            restricted?: number;
            /**
             * Format: int64
             * @description In a region, all that went back to the home. Left out while 0.
             */
            returned?: number;
            /**
             * Format: int64
             * @description All that was ever revoked or charged back.
             */
            revoked: number;
            /**
             * Format: int64
             * @description The credits of grants that are yet to start. Left out while 0.
             */
            scheduled?: number;
        };
        BalanceHistory: {
            /**
             * Format: date-time
             * @description The period's start.
             */
            from: string;
            /** @description Balances in order of time. The first is the one that the period began with. */
            points: components["schemas"]["BalancePoint"][];
            /**
             * Format: date-time
             * @description The period's end.
             */
            to: string;
        };
        BalancePoint: {
            /**
             * Format: int64
             * @description The credits that are free to spend, restricted ones included. It is never negative.
             */
            available: number;
            /**
             * Format: date-time
             * @description When that entry was written.
             */
            recorded_at: string;
            /**
             * Format: int64
             * @description The credits that are on hold.
             */
            reserved: number;
            /**
             * Format: int64
             * @description The entry that left these totals, or 0 if there is none.
             */
            sequence: number;
        };
        BalanceView: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int64
             * @description The credits that are free to spend, restricted ones included. It is never negative.
             */
            available: number;
            /**
             * Format: int64
             * @description The credits that other regions have, and are not known to have spent. Left out while 0.
             */
            budgeted?: number;
            /**
             * Format: int64
             * @description All that was ever captured or charged.
             */
            captured: number;
            /**
             * Format: int64
             * @description How far draws may take `debt`. Left out while 0.
             */
            credit_limit?: number;
            /**
             * Format: int64
             * @description The credits that the account owes. Left out while 0.
             */
            debt?: number;
            /**
             * Format: int64
             * @description All that ever expired.
             */
            expired: number;
            /** @description Whether draws are refused. Left out while false. */
            frozen?: boolean;
            /**
             * Format: int64
             * @description All that was ever granted, scheduled credits included.
             */
            granted: number;
            /** @description The next free credits to expire, if any will. */
            next_expiry: components["schemas"]["NextExpiry"] | null;
            /**
             * Format: int64
             * @description In a region, all that budgets brought. Left out while 0.
             */
            received?: number;
            /**
             * Format: int64
             * @description All that was ever refunded.
             */
            refunded: number;
            /**
             * Format: int64
             * @description All that holds ever gave back.
             */
            released: number;
            /**
             * Format: int64
             * @description The credits that are on hold.
             */
            reserved: number;
            /**
             * Format: int64
             * @description How many of the available credits serve only some operations. Left out while 0.
             */
            restricted?: number;
            /**
             * Format: int64
             * @description In a region, all that went back to the home. Left out while 0.
             */
            returned?: number;
            /**
             * Format: int64
             * @description All that was ever revoked or charged back.
             */
            revoked: number;
            /**
             * Format: int64
             * @description The credits of grants that are yet to start. Left out while 0.
             */
            scheduled?: number;
            /**
             * Format: int64
             * @description The entry that left these totals, or 0 if there is none.
             */
            sequence: number;
        };
        Batch: {
            /** @description Whether the items, which must all be for one account, take effect together or not at all. */
            atomic?: boolean | null;
            /** @description Up to 1,000 writes. Those for one account run in order. */
            commands: components["schemas"]["BatchItem"][];
        };
        BatchItem: {
            /** @description The account's id. */
            account: string;
            /** @description What a single write sends as its body. */
            body?: unknown;
            /** @description What a single write sends as `Idempotency-Key`. */
            idempotency_key?: string | null;
            /**
             * @description The write's path under `/v1/accounts/{account}/`, with any id percent-encoded.
             * @example reservations/job-1/capture
             */
            path: string;
        };
        BatchResults: {
            /** @description A result for each command, in order. */
            results: components["schemas"]["WriteResult"][];
        };
        Billed: {
            /** @description The operations that are asked about or, in the answer, those that the cell has billed. */
            operation_ids: string[];
        };
        BilledRequest: {
            /** @description The account's id. */
            account: string;
            /** @description The name of the cell that sends this. */
            from: string;
            /** @description The operations that are asked about or, in the answer, those that the cell has billed. */
            operation_ids: string[];
        };
        BrowserToken: {
            /**
             * Format: date-time
             * @description When the credential ends by itself, if it does.
             */
            expires_at: string;
            /** @description The secret, to send as `Authorization: Bearer`. No read shows it. */
            token: string;
        };
        Budget: {
            /** @description The budget's id. */
            id: string;
            /** @description What each step took from each grant, and the overdraft. */
            lots: components["schemas"]["Lot"][];
            /** @description The cell that spends the budget. */
            region: string;
            /**
             * Format: int64
             * @description The entry in the region's ledger that the usage is as of, or 0.
             */
            report_sequence: number;
            /**
             * @description Whether it is open, or how it ended.
             * @enum {string}
             */
            status: "open" | "closing" | "closed" | "forced";
        };
        BudgetBody: {
            /**
             * Format: int64
             * @description The credits to set aside for the region.
             */
            amount: number;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description The budget's id, which an account uses once. */
            operation_id: string;
            /**
             * Format: int64
             * @description How many more credits the region may spend.
             */
            overdraft?: number;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /** @description The cell that spends the budget. */
            region: string;
        };
        BudgetCopy: {
            /** @description The account's id. */
            account: string;
            /** @description The sender's copy of the budget. */
            budget: components["schemas"]["Budget"];
            /**
             * Format: int64
             * @description The entry that last changed it in a way that the other cell must hear of.
             */
            changed: number;
            /** @description Whether the other cell has acknowledged that. */
            delivered: boolean;
            /** @description The other cell that has a copy of the budget. */
            peer: string;
        };
        BudgetNotice: {
            /** @description The account's id. */
            account: string;
            /** @description The sender's copy of the budget. */
            budget: components["schemas"]["Budget"];
            /** @description Whether the account is frozen in the sender's cell. */
            frozen: boolean;
            /** @description From the home, those of the lots' grants that it has revoked. */
            revoked_grants: string[];
        };
        BudgetNotices: {
            /** @description The name of the cell that sends this. */
            from: string;
            /** @description The budgets that have changed. */
            notices: components["schemas"]["BudgetNotice"][];
            /**
             * Format: int64
             * @description How many restores of either cell the sender knew of when it read the copies.
             */
            restores: number;
        };
        BudgetReceipt: {
            /** @description Why the cell did not take the notice, or null if it did. */
            refusal: string | null;
        };
        BudgetReceipts: {
            /** @description A receipt for each notice, in order. */
            receipts: components["schemas"]["BudgetReceipt"][];
        };
        BudgetView: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int64
             * @description The credits that were set aside, with every top-up.
             */
            amount: number;
            /** @description The budget's id. */
            budget_id: string;
            /** @description Whether the other cell has acknowledged all that this one has to tell it. */
            delivered: boolean;
            /** @description The cell that the account lives in. */
            home: string;
            /** @description What each step took from each grant, and the overdraft. */
            lots: components["schemas"]["Lot"][];
            /**
             * Format: int64
             * @description How many more credits the region may spend.
             */
            overdraft: number;
            /** @description The cell that spends the budget. */
            region: string;
            /**
             * Format: int64
             * @description What the region may still spend or has on hold, overdraft included.
             */
            remaining: number;
            /**
             * Format: int64
             * @description The entry in the region's ledger that the usage is as of, or 0.
             */
            report_sequence: number;
            /**
             * Format: int64
             * @description What the region has captured and not refunded, overdraft included.
             */
            spent: number;
            /**
             * @description Whether it is open, or how it ended.
             * @enum {string}
             */
            status: "open" | "closing" | "closed" | "forced";
        };
        CaptureBody: {
            /**
             * Format: int64
             * @description The credits to spend, which may be 0. The default is all that is still held.
             */
            amount?: number;
            /** @description Whether the rest of the hold is released. The default is true. */
            final?: boolean | null;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /**
             * @description What happens if the credits do not cover the amount. `refuse` is the default, and `up_to_available` takes what it may.
             * @enum {string|null}
             */
            overage?: "refuse" | "up_to_available" | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int64
             * @description The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold.
             */
            reservation_sequence?: number;
        };
        CellsView: {
            /** @description This cell's name, or null if the ledger is not a cell. */
            cell: string | null;
            /** @description The link to each other cell, by name. */
            links: components["schemas"]["LinkView"][];
        };
        ChangeAllowanceBody: {
            /**
             * Format: int64
             * @description The credits that each period brings.
             */
            amount?: number;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description The price of each period from the next. */
            price?: components["schemas"]["PriceBody"] | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int64
             * @description The most credits that carry over at a period's end. A new allowance's default is 0.
             */
            rollover_cap?: number;
        };
        ChargebackBody: {
            /**
             * Format: int64
             * @description The credits whose payment was taken back. The default is the grant's amount, less what has expired or was taken back.
             */
            amount?: number;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        ChargeBody: {
            /**
             * Format: int64
             * @description The credits to draw.
             */
            amount: number;
            /** @description Up to 8 pairs that say who or what the operation is for, with keys of 1 to 40 of `a-z 0-9 _` and values of 1 to 128 characters. Of usage events, only `usage.charged` takes them. */
            labels?: {
                [key: string]: string;
            } | null;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description The job's id. An account is billed for each id once. */
            operation_id: string;
            /**
             * @description What happens if the credits do not cover the amount. `refuse` is the default, and `up_to_available` takes what it may.
             * @enum {string|null}
             */
            overage?: "refuse" | "up_to_available" | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        Clock: {
            /**
             * Format: date-time
             * @description The sandbox's time. It moves only forward.
             */
            now: string;
        };
        ClockMove: {
            /**
             * Format: int64
             * @description How far to move the clock, in place of `now`.
             */
            advance_seconds?: number;
            /**
             * Format: date-time
             * @description The sandbox's time. It moves only forward.
             */
            now?: string | null;
        };
        Close: {
            /** @description Whether the figures are final. */
            complete: boolean;
            /**
             * Format: date-time
             * @description The period's start.
             */
            from: string;
            /** @description A line for each category and unit. */
            lines: components["schemas"]["CloseLine"][];
            /**
             * Format: date-time
             * @description The period's end.
             */
            to: string;
        };
        CloseBudgetBody: {
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        CloseLine: {
            /** @description The account's id. A total has none. */
            account?: string;
            /**
             * @description The category of the grants.
             * @enum {string}
             */
            category: "paid" | "promotional";
            /** @description `opening + granted - consumed + refunded - expired - revoked + reissued`. */
            closing: number;
            /** @description What was spent. In money, earned revenue. */
            consumed: number;
            /** @description What expired. In money, breakage. It is negative if that was reversed. */
            expired: number;
            /** @description What was granted or sold. */
            granted: number;
            /** @description What was owed to customers at the period's start. In money, deferred revenue. */
            opening: number;
            /** @description What was refunded, or charged back after it was spent. */
            refunded: number;
            /** @description What moved into, less what moved out of, the grants that refunds made. */
            reissued: number;
            /** @description What was revoked or charged back. */
            revoked: number;
            /** @description `credits`, or the currency whose minor units the figures are in. */
            unit: string;
        };
        CreditLimitBody: {
            /**
             * Format: int64
             * @description How much the account may owe, or 0 for no borrowing.
             */
            amount: number;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        DeliveryProgress: {
            /** @description Whether the delivery of `next_sequence` has failed. */
            failing: boolean;
            /**
             * Format: int64
             * @description The account's last entry, or 0 if it has none.
             */
            last_sequence: number;
            /**
             * Format: int64
             * @description The account's first entry that the endpoint has yet to accept, with its alerts. A redelivery from a later one skips it.
             */
            next_sequence: number;
        };
        EndAllowanceBody: {
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * @description `period_end`, the default, or `now`.
             * @enum {string|null}
             */
            when?: "period_end" | "now" | null;
        };
        EntryMessage: {
            /** @description The entry. */
            data: components["schemas"]["EntryView"];
            /**
             * Format: date-time
             * @description The entry's `recorded_at`.
             */
            timestamp: string;
            /**
             * @description The entry's type.
             * @enum {string}
             */
            type: "granted" | "reserved" | "extended" | "captured" | "charged" | "released" | "refunded" | "revoked" | "reservation_expired" | "grant_expired" | "declined" | "outcome" | "repaired" | "charged_back" | "grant_extended" | "grant_started" | "frozen" | "unfrozen" | "credit_limit_set" | "allowance_started" | "allowance_changed" | "allowance_ended" | "allowance_expired" | "limit_set" | "limit_removed" | "budgeted" | "budget_closing" | "budget_forced" | "settled" | "budget_refunded" | "debt_refunded" | "debt_repaid" | "budget_adopted" | "budget_received" | "budget_returned" | "budget_recovered" | "budget_closed";
        };
        EntryView: {
            /** @description The account's id. */
            account: string;
            /** @description The name of the credential that made it, or `system`. A browser token is not shown it. */
            actor?: string;
            /** @description The amount, split by grant. */
            allocations: components["schemas"]["Allocation"][];
            /** @description The allowance's terms after the entry. */
            allowance?: components["schemas"]["Allowance"];
            /**
             * Format: int64
             * @description The credits that moved. For `extended` it is the increase, for `declined` what was asked for, and for an entry that sets a limit, the limit.
             */
            amount: number;
            /** @description On `refunded`, who allowed it. A browser token is not shown it. */
            approval?: components["schemas"]["Approval"];
            /** @description The account's totals after the entry. */
            balance: components["schemas"]["Balance"];
            /** @description At an account's home, the budget after the entry. */
            budget?: components["schemas"]["Budget"];
            /**
             * Format: int64
             * @description On `refunded`, the operation's latest entry that captured credits.
             */
            capture_sequence?: number;
            /**
             * Format: int64
             * @description On `revoked`, what the correction will still take as credits come back.
             */
            claim?: number;
            /**
             * @description On `declined`, the refusal.
             * @enum {string}
             */
            code?: "unauthenticated" | "forbidden" | "not_found" | "method_not_allowed" | "too_large" | "invalid_request" | "idempotency_key_missing" | "wrong_cell" | "idempotency_key_reused" | "operation_not_found" | "grant_not_found" | "budget_not_found" | "allowance_not_found" | "limit_not_found" | "budget_mismatch" | "operation_exists" | "grant_ended" | "already_expired" | "chargeback_exceeds_grant" | "allowance_ended" | "limits_and_budgets" | "budget_closed" | "reservation_superseded" | "reservation_captured" | "reservation_released" | "reservation_expired" | "capture_exceeds_reservation" | "approval_already_used" | "refund_exceeds_capture" | "account_frozen" | "insufficient_credits" | "limit_reached" | "limit_exceeded" | "not_applied" | "cursor_diverged" | "account_busy" | "too_many_requests" | "unavailable" | "internal_error";
            /** @description The counts of the spending limits that count this operation, after the entry. A browser token is not shown them. */
            counts?: components["schemas"]["LimitCount"][];
            /**
             * Format: int64
             * @description The change in `available`.
             */
            delta: number;
            /**
             * Format: int64
             * @description On `declined`, what could have been drawn, if that differs from `available`.
             */
            drawable?: number;
            /**
             * Format: date-time
             * @description The deadline that it gave to a grant or a hold.
             */
            expires_at: string | null;
            /**
             * @description On `repaired`, the kind of drift.
             * @enum {string}
             */
            finding?: "projection_drift" | "snapshot_drift" | "broken_chain" | "charged_but_failed" | "orphaned_charge" | "completed_but_unbilled" | "unknown_reservation" | "budget_mismatch" | "budget_unconfirmed" | "entries_lost" | "billed_twice" | "wake_up_lost";
            /**
             * Format: int64
             * @description Credits that came back to a grant that could not keep them.
             */
            forfeited: number;
            /** @description On `refunded`, the grants that it made besides `grant`, one for each further restriction. */
            further_grants?: components["schemas"]["Grant"][];
            /** @description The grant after the entry. */
            grant?: components["schemas"]["Grant"];
            /** @description The SHA-256, in hexadecimal, of the previous entry's hash and this entry. */
            hash: string;
            /** @description On `budget_received`, the cell that sent the credits. */
            home?: string;
            /** @description The key of the request that made it. The ledger's own entries have none. */
            idempotency_key: string | null;
            /** @description Pairs that say who or what the operation is for. */
            labels?: {
                [key: string]: string;
            };
            /** @description The spending limit that was set or removed. */
            limit?: components["schemas"]["SpendingLimit"];
            /** @description On `declined`, the spending limit that stopped the draw. */
            limit_reached?: components["schemas"]["LimitReached"];
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            };
            /** @description The next free credits to expire, if any will. */
            next_expiry?: components["schemas"]["NextExpiry"];
            /**
             * Format: date-time
             * @description The `time` of the usage event that made it.
             */
            occurred_at?: string;
            /** @description The operation after the entry. */
            operation?: components["schemas"]["Operation"];
            /** @description The operation, grant, allowance, limit or budget that the entry is about. */
            operation_id: string;
            /**
             * @description On `outcome`, what the worker reported.
             * @enum {string}
             */
            outcome?: "started" | "completed" | "failed";
            /** @description On `allowance_started`, when each period of an allowance that was sold whole ends. */
            period_ends?: string[];
            /** @description Every movement of one grant's credits, in order. */
            postings: components["schemas"]["Posting"][];
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: date-time
             * @description When it was written. This never goes back within an account.
             */
            recorded_at: string;
            /**
             * Format: int64
             * @description On `outcome`, the amount that the worker gave.
             */
            reported_amount?: number;
            /** @description Grants that were used up and have credits again. */
            restored_grants?: components["schemas"]["Grant"][];
            /**
             * Format: int64
             * @description The entry's number in its account, from 1 and with no gaps.
             */
            sequence: number;
            /**
             * Format: int64
             * @description What was asked for and could not be taken.
             */
            shortfall?: number;
            /** @description On `outcome`, whether the report was about an earlier attempt, and so changed nothing. */
            superseded?: boolean;
            /**
             * @description What happened.
             * @enum {string}
             */
            type: "granted" | "reserved" | "extended" | "captured" | "charged" | "released" | "refunded" | "revoked" | "reservation_expired" | "grant_expired" | "declined" | "outcome" | "repaired" | "charged_back" | "grant_extended" | "grant_started" | "frozen" | "unfrozen" | "credit_limit_set" | "allowance_started" | "allowance_changed" | "allowance_ended" | "allowance_expired" | "limit_set" | "limit_removed" | "budgeted" | "budget_closing" | "budget_forced" | "settled" | "budget_refunded" | "debt_refunded" | "debt_repaid" | "budget_adopted" | "budget_received" | "budget_returned" | "budget_recovered" | "budget_closed";
            /** @description On `charged_back`, whether it took all that was left to take back. */
            whole?: boolean;
        };
        ExpireBody: {
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        ExpiredEntries: {
            /** @description The entries that were due. */
            data: components["schemas"]["EntryView"][];
        };
        Exposure: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int64
             * @description The credits that the account owes now.
             */
            debt: number;
            /**
             * Format: int64
             * @description What regions had left of budgets that were forced closed, and are not known to have given up.
             */
            forced: number;
            /**
             * Format: int64
             * @description What is left of the overdrafts of budgets that were not forced closed.
             */
            overdraft: number;
            /**
             * Format: int64
             * @description The sum of the three, which is the most that the account can come to owe.
             */
            worst_case: number;
        };
        ExtendBody: {
            /**
             * Format: int64
             * @description The credits to add to the hold.
             */
            amount?: number;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int64
             * @description The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold.
             */
            reservation_sequence?: number;
            /**
             * Format: int32
             * @description The hold's new deadline, in seconds from now. Without it, the deadline stays.
             */
            ttl_seconds?: number | null;
        };
        ExtendGrantBody: {
            /**
             * Format: date-time
             * @description The grant's new expiry, later or earlier, or null for never.
             */
            expires_at: string | null;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        FailedDelivery: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int32
             * @description How often it has failed.
             */
            attempts: number;
            /**
             * Format: date-time
             * @description When the first did.
             */
            failing_since: string;
            /** @description Why the latest attempt failed, as a status such as `HTTP 500`, or in words. */
            last_error: string;
            /**
             * Format: date-time
             * @description When it is tried again.
             */
            next_attempt_at: string;
            /**
             * Format: int64
             * @description The entry that failed, or whose alert did. The account's later ones wait for it.
             */
            sequence: number;
        };
        FieldError: {
            /** @description The field or parameter, with dots between the names of nested fields. */
            field: string;
            /** @description What is wrong with it. */
            message: string;
        };
        Finding: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int64
             * @description What a repair would refund or charge.
             */
            amount: number | null;
            /** @description What was found, for people. */
            detail: string;
            /**
             * Format: date-time
             * @description When it was first found.
             */
            found_at: string;
            /**
             * Format: date-time
             * @description When they did.
             */
            handled_at: string | null;
            /** @description Who asked for its repair or dismissed it. */
            handled_by: string | null;
            /**
             * Format: int64
             * @description The finding's number, which it keeps from run to run.
             */
            id: number;
            /**
             * @description What is wrong.
             * @enum {string}
             */
            kind: "projection_drift" | "snapshot_drift" | "broken_chain" | "charged_but_failed" | "orphaned_charge" | "completed_but_unbilled" | "unknown_reservation" | "budget_mismatch" | "budget_unconfirmed" | "entries_lost" | "billed_twice" | "wake_up_lost";
            /** @description The operation or budget that it concerns. */
            operation_id: string | null;
            /** @description Why it was dismissed. */
            reason?: string | null;
            /** @description The reconciliation that its repair names. */
            repair_run: string | null;
            /** @description Whether it has been repaired. */
            repaired: boolean;
            /**
             * Format: int64
             * @description The entry at fault, or the one that opened the operation.
             */
            sequence: number | null;
            /**
             * @description What has become of it.
             * @enum {string}
             */
            status: "open" | "repairing" | "repaired" | "dismissed" | "gone";
        };
        FindingDismissal: {
            /** @description Why it was dismissed. */
            reason?: string | null;
        };
        ForceCloseBody: {
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        FreezeBody: {
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        Grant: {
            /**
             * Format: int64
             * @description The credits that were granted.
             */
            amount: number;
            /** @description The credits serve only operations that have, for each key, one of these values. */
            applies_to?: {
                [key: string]: string[];
            };
            /**
             * @description Whether the credits were paid for, which is the default, or given away.
             * @enum {string}
             */
            category: "paid" | "promotional";
            /**
             * Format: date-time
             * @description When its free credits expire, if they ever do.
             */
            expires_at?: string;
            /** @description The grant's id. */
            id: string;
            /** @description What all its credits cost, if they were sold. */
            price?: components["schemas"]["Price"];
            /**
             * Format: int32
             * @description From 0 to 100, and 50 by default. The lowest is spent first.
             */
            priority: number;
            /** @description Whether a revocation has ended it. */
            revoked: boolean;
            /**
             * Format: int64
             * @description The entry that made it.
             */
            sequence: number;
            /**
             * Format: date-time
             * @description When its credits become available, if it was given a start.
             */
            starts_at?: string;
        };
        GrantBody: {
            /**
             * Format: int64
             * @description The credits to grant.
             */
            amount: number;
            /** @description The credits serve only operations that have, for each key, one of these values. */
            applies_to?: {
                [key: string]: string[];
            } | null;
            /**
             * @description Whether the credits were paid for, which is the default, or given away.
             * @enum {string|null}
             */
            category?: "paid" | "promotional" | null;
            /**
             * Format: date-time
             * @description When its free credits expire, if they ever do.
             */
            expires_at?: string | null;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description The grant's id, such as that of its payment. An account is granted each id once. */
            operation_id: string;
            /** @description What all its credits cost, if they were sold. */
            price?: components["schemas"]["PriceBody"] | null;
            /**
             * Format: int32
             * @description From 0 to 100, and 50 by default. The lowest is spent first.
             */
            priority?: number | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: date-time
             * @description When its credits become available. The default is now.
             */
            starts_at?: string | null;
        };
        GrantView: {
            /** @description The account's id. */
            account: string;
            /** @description The name of the credential that made it, or `system`. A browser token is not shown it. */
            actor?: string;
            /** @description The allowance that brought it, if one did. */
            allowance_id: string | null;
            /**
             * Format: int64
             * @description The credits that were granted.
             */
            amount: number;
            /** @description The credits serve only operations that have, for each key, one of these values. */
            applies_to: {
                [key: string]: string[];
            } | null;
            /**
             * Format: int64
             * @description All of its credits that were ever spent or used to repay debt, before refunds.
             */
            captured: number;
            /**
             * @description Whether the credits were paid for, which is the default, or given away.
             * @enum {string}
             */
            category: "paid" | "promotional";
            /**
             * Format: date-time
             * @description When it was made.
             */
            created_at: string;
            /**
             * Format: int64
             * @description All that it lost by its expiry.
             */
            expired: number;
            /**
             * Format: date-time
             * @description When its free credits expire, if they ever do.
             */
            expires_at: string | null;
            /** @description The grant's id. */
            grant_id: string;
            /**
             * Format: int64
             * @description Its credits that reservations hold, or that are in a budget.
             */
            held: number;
            /** @description What all its credits cost, if they were sold. */
            price: components["schemas"]["Price"] | null;
            /**
             * Format: int32
             * @description From 0 to 100, and 50 by default. The lowest is spent first.
             */
            priority: number;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int64
             * @description Its credits that are free to spend.
             */
            remaining: number;
            /**
             * Format: int64
             * @description All that revocations, corrections and chargebacks took.
             */
            revoked: number;
            /**
             * Format: int64
             * @description Its credits that wait for its start.
             */
            scheduled: number;
            /**
             * Format: int64
             * @description The entry that made it.
             */
            sequence: number;
            /**
             * Format: date-time
             * @description When its credits become available, if it was given a start.
             */
            starts_at: string | null;
            /**
             * @description Whether it is yet to start, is active (even with nothing left), or has ended.
             * @enum {string}
             */
            status: "scheduled" | "active" | "expired" | "revoked";
        };
        Heartbeat: {
            /** @description The name of the cell that sends this. */
            from: string;
        };
        HomeRule: {
            /** @description The names of all cells. */
            cells: string[];
            /** @description The cell for each id or prefix that has one of its own. */
            exceptions: {
                [key: string]: string;
            };
            /** @description The cells that share the accounts that have no exception. */
            homes: string[];
        };
        HomeRuleChange: {
            /** @description The cell for each of these ids. */
            accounts?: {
                [key: string]: string;
            } | null;
            /** @description The cells that share the accounts that have no exception. */
            homes: string[];
            /** @description The cell for the ids that start with each of these. */
            prefixes?: {
                [key: string]: string;
            } | null;
            /**
             * Format: int64
             * @description The rule's number. A change gives one more than that of the rule that it replaces.
             */
            version: number;
        };
        HomeRuleView: {
            /** @description The cell for each of these ids. */
            accounts: {
                [key: string]: string;
            };
            /** @description Whether every cell has confirmed the rule, so that this one places new accounts. */
            agreed: boolean;
            /** @description The names of all cells. */
            cells: string[];
            /** @description The cells that share the accounts that have no exception. */
            homes: string[];
            /** @description The cell for the ids that start with each of these. */
            prefixes: {
                [key: string]: string;
            };
            /**
             * Format: int64
             * @description The rule's number. A change gives one more than that of the rule that it replaces.
             */
            version: number;
        };
        ImportedPrice: {
            /** @description The sum, in minor units. */
            amount: number;
            /** @description The ISO 4217 code. */
            currency: string;
        };
        ImportedRow: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int64
             * @description Its credits.
             */
            amount: number;
            /**
             * Format: date-time
             * @description When they expire, if they ever do.
             */
            expires_at: string | null;
            /**
             * Format: int64
             * @description Its line in the file.
             */
            line: number;
            /** @description The grant's id. */
            operation_id: string;
            /**
             * Format: date-time
             * @description When they become available, if the row says so.
             */
            starts_at: string | null;
        };
        ImportResult: {
            /**
             * Format: int32
             * @description How many accounts those rows name.
             */
            accounts: number;
            /** @description The sum of the rows that are granted. */
            credits: number;
            /**
             * Format: int32
             * @description How many rows have a grant that the ledger already had.
             */
            duplicates: number;
            /**
             * Format: int32
             * @description How many rows were granted or, on a dry run, would be.
             */
            granted: number;
            /** @description The ten largest of those rows, largest first. */
            largest: components["schemas"]["ImportedRow"][];
            /**
             * Format: int32
             * @description How many of those accounts had no entry before.
             */
            new_accounts: number;
            /** @description The sum of those rows' prices, for each currency. */
            prices: components["schemas"]["ImportedPrice"][];
            /**
             * Format: int32
             * @description How many rows are of 0 credits.
             */
            skipped: number;
        };
        KeyChange: {
            /** @description The one account that it reaches, if not all. */
            account: string | null;
            /**
             * @description Whether the key was made or deleted.
             * @enum {string}
             */
            action: "created" | "deleted";
            /** @description Who made the change. */
            actor?: string;
            /** @description The key's id, by which it is deleted. */
            key_id: string;
            /** @description Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them. */
            labels?: {
                [key: string]: string;
            };
            /** @description What entries record as their `actor`. */
            name: string;
            /**
             * Format: date-time
             * @description When they did.
             */
            recorded_at: string;
            /** @description What the credential allows. */
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
            /**
             * Format: int64
             * @description The change's number among all changes to keys.
             */
            sequence: number;
        };
        KeyRequest: {
            /** @description The one account that it reaches, if not all. */
            account?: string | null;
            /** @description Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them. */
            labels?: {
                [key: string]: string;
            } | null;
            /** @description What entries record as their `actor`. */
            name: string;
            /** @description What the credential allows. */
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
        };
        LimitBody: {
            /**
             * Format: int64
             * @description The most that may be drawn in each window.
             */
            amount: number;
            /**
             * @description The window of the calendar. Weeks start on Monday.
             * @enum {string}
             */
            every: "hour" | "day" | "week" | "month";
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description A label's key. Each of its values has a count of its own. */
            per?: string | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /** @description The zone whose calendar has the windows. The default is UTC. */
            time_zone?: string | null;
            /** @description The limit counts only operations that have, for each key, one of these values. */
            where?: {
                [key: string]: string[];
            } | null;
        };
        LimitCount: {
            /**
             * Format: int64
             * @description How many of them are this operation's.
             */
            by_operation: number;
            /** @description The spending limit's id. */
            limit_id: string;
            /**
             * Format: int64
             * @description The entry from which the limit counts, which tells it from an earlier one with the same id.
             */
            limit_sequence: number;
            /**
             * Format: date-time
             * @description When the window ends, and the count starts again.
             */
            resets_at: string;
            /**
             * Format: int64
             * @description The credits that count in this window.
             */
            used: number;
            /** @description The value of the `per` label that has this count, or null for the count that is shared. */
            value: string | null;
        };
        LimitReached: {
            /** @description The spending limit's id. */
            limit_id: string;
            /**
             * Format: int64
             * @description What may still be drawn in this window.
             */
            remaining: number;
            /**
             * Format: date-time
             * @description When the window ends, and the count starts again.
             */
            resets_at: string;
        };
        LimitView: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int64
             * @description The most that may be drawn in each window.
             */
            amount: number;
            /**
             * @description The window of the calendar. Weeks start on Monday.
             * @enum {string}
             */
            every: "hour" | "day" | "week" | "month";
            /** @description The spending limit's id. */
            limit_id: string;
            /** @description A label's key. Each of its values has a count of its own. */
            per: string | null;
            /** @description The value of the `per` label that has this count, or null for the count that is shared. */
            per_value: string | null;
            /**
             * Format: int64
             * @description What may still be drawn in this window.
             */
            remaining: number;
            /**
             * Format: date-time
             * @description When the window ends, and the count starts again.
             */
            resets_at: string;
            /**
             * Format: int64
             * @description The entry from which the limit counts.
             */
            sequence: number;
            /** @description The zone whose calendar has the windows. The default is UTC. */
            time_zone: string;
            /**
             * Format: int64
             * @description The credits that count in this window.
             */
            used: number;
            /** @description The limit counts only operations that have, for each key, one of these values. */
            where: {
                [key: string]: string[];
            } | null;
        };
        LinkView: {
            /**
             * Format: date-time
             * @description When it last answered one, if it has.
             */
            answered_at: string | null;
            /** @description The other cell's name. */
            cell: string;
            /**
             * Format: int64
             * @description How far its clock was ahead of this cell's then, in milliseconds.
             */
            clock_skew_ms: number | null;
            /**
             * Format: int32
             * @description The highest format level that it reads, if it has said.
             */
            format_level: number | null;
            /**
             * @description Whether it has answered a heartbeat in the last 6 seconds, and whether this cell is catching up with it after a restore.
             * @enum {string}
             */
            state: "up" | "down" | "recovering";
            /**
             * Format: int64
             * @description How many budgets have a change that it has not acknowledged.
             */
            undelivered_budgets: number;
            /**
             * Format: date-time
             * @description Since when the oldest of those has waited.
             */
            undelivered_since: string | null;
        };
        Lot: {
            /**
             * Format: int64
             * @description Its credits.
             */
            amount: number;
            /**
             * @description Whether the credits were paid for, which is the default, or given away.
             * @enum {string}
             */
            category: "paid" | "promotional";
            /**
             * Format: date-time
             * @description When its free credits expire, if they ever do.
             */
            expires_at?: string | null;
            /** @description The grant that it is part of in this cell. At home, an overdraft has `_debt`. */
            grant_id: string;
            /**
             * Format: int64
             * @description At home, how much of its spending no budgeted credit covered.
             */
            overdrawn: number;
            /** @description What all its credits cost, if they were sold. */
            price?: components["schemas"]["Price"] | null;
            /**
             * Format: int32
             * @description From 0 to 100, and 50 by default. The lowest is spent first.
             */
            priority: number;
            /** @description What has become of them so far. */
            usage: components["schemas"]["LotUsage"];
        };
        LotUsage: {
            /**
             * Format: int64
             * @description What expired in the region.
             */
            expired: number;
            /**
             * Format: int64
             * @description The part of `spent` that was refunded after the lot had ended.
             */
            refunded: number;
            /**
             * Format: int64
             * @description What was given back unspent.
             */
            returned: number;
            /**
             * Format: int64
             * @description What was captured, less what was refunded into the lot.
             */
            spent: number;
        };
        Me: {
            /** @description The one account that it reaches, if not all. */
            account: string | null;
            /**
             * Format: date-time
             * @description When the credential ends by itself, if it does.
             */
            expires_at: string | null;
            /**
             * @description What kind of credential it is.
             * @enum {string}
             */
            kind: "admin_key" | "api_key" | "link_key" | "browser_token" | "jwt";
            /** @description Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them. */
            labels?: {
                [key: string]: string;
            };
            /** @description What entries record as their `actor`. */
            name: string;
            /** @description What the credential allows. */
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
        };
        NewKey: {
            /** @description The one account that it reaches, if not all. */
            account: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            created_at: string;
            /** @description The key's id, by which it is deleted. */
            id: string;
            /** @description The secret, to send as `Authorization: Bearer`. No read shows it. */
            key: string;
            /** @description Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them. */
            labels?: {
                [key: string]: string;
            };
            /** @description What entries record as their `actor`. */
            name: string;
            /** @description What the credential allows. */
            scopes: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[];
        };
        NextExpiry: {
            /**
             * Format: int64
             * @description How many expire then, leaving out those that will carry over.
             */
            amount: number;
            /**
             * Format: date-time
             * @description The soonest time at which free credits expire.
             */
            at: string;
        };
        Operation: {
            /** @description Whether it was billed, which uses up its id, although no credit could be taken. */
            billed_nothing?: boolean;
            /**
             * Format: int64
             * @description Its latest entry that captured credits, or 0.
             */
            capture_sequence: number;
            /**
             * Format: int64
             * @description All that it has captured or charged, before refunds.
             */
            captured: number;
            /**
             * Format: date-time
             * @description The hold's deadline. A charge has none.
             */
            expires_at?: string;
            /**
             * Format: int64
             * @description The credits that it holds now.
             */
            held: number;
            /** @description The operation's id. */
            id: string;
            /** @description Pairs that say who or what the operation is for. */
            labels?: {
                [key: string]: string;
            };
            /**
             * @description What a worker reported of it.
             * @enum {string}
             */
            outcome?: "started" | "completed" | "failed";
            /**
             * Format: date-time
             * @description As of when it has completed or failed.
             */
            outcome_at?: string;
            /** @description Once the hold has ended, the captured credits that are not yet refunded, oldest first. */
            refundable: components["schemas"]["Allocation"][];
            /**
             * Format: int64
             * @description How much of that was refunded.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The entry that opened it.
             */
            sequence: number;
            /**
             * @description `held`, or how the hold ended. A charge is `captured`.
             * @enum {string}
             */
            status: "held" | "captured" | "released" | "expired";
        };
        OperationView: {
            /** @description The account's id. */
            account: string;
            /**
             * Format: int64
             * @description All that it has captured or charged, before refunds.
             */
            captured: number;
            /**
             * Format: date-time
             * @description When it was made.
             */
            created_at: string;
            /**
             * Format: date-time
             * @description The hold's deadline. A charge has none.
             */
            expires_at: string | null;
            /**
             * Format: int64
             * @description The credits that it holds now.
             */
            held: number;
            /** @description Pairs that say who or what the operation is for. */
            labels?: {
                [key: string]: string;
            };
            /** @description The operation's id. */
            operation_id: string;
            /**
             * @description What a worker reported of it.
             * @enum {string|null}
             */
            outcome: "started" | "completed" | "failed" | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int64
             * @description How much of that was refunded.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The entry that opened it.
             */
            sequence: number;
            /**
             * @description `held`, or how the hold ended. A charge is `captured`.
             * @enum {string}
             */
            status: "held" | "captured" | "released" | "expired";
        };
        Overview: {
            /**
             * Format: date-time
             * @description The period's start.
             */
            from: string;
            /** @description The ten accounts that were declined most. */
            most_declined: components["schemas"]["AccountActivity"][];
            /**
             * Format: int64
             * @description How long each step is.
             */
            step_seconds: number;
            /** @description The sums of each step, oldest first and with none left out. */
            steps: components["schemas"]["OverviewStep"][];
            /**
             * Format: date-time
             * @description The period's end.
             */
            to: string;
            /** @description The ten accounts that spent most. */
            top_spenders: components["schemas"]["AccountActivity"][];
            /** @description The sums of the whole period. */
            total: components["schemas"]["Activity"];
        };
        OverviewStep: {
            /** @description What its entries add up to. */
            activity: components["schemas"]["Activity"];
            /**
             * Format: date-time
             * @description When the step starts.
             */
            start: string;
        };
        PageAllowanceView: {
            /** @description The items of this page. */
            data: components["schemas"]["AllowanceView"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageApiKey: {
            /** @description The items of this page. */
            data: components["schemas"]["ApiKey"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageBalanceView: {
            /** @description The items of this page. */
            data: components["schemas"]["BalanceView"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageBudgetView: {
            /** @description The items of this page. */
            data: components["schemas"]["BudgetView"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageEntryView: {
            /** @description The items of this page. */
            data: components["schemas"]["EntryView"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageFailedDelivery: {
            /** @description The items of this page. */
            data: components["schemas"]["FailedDelivery"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageFinding: {
            /** @description The items of this page. */
            data: components["schemas"]["Finding"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageGrantView: {
            /** @description The items of this page. */
            data: components["schemas"]["GrantView"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageKeyChange: {
            /** @description The items of this page. */
            data: components["schemas"]["KeyChange"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageLimitView: {
            /** @description The items of this page. */
            data: components["schemas"]["LimitView"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageOperationView: {
            /** @description The items of this page. */
            data: components["schemas"]["OperationView"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageParkedEvent: {
            /** @description The items of this page. */
            data: components["schemas"]["ParkedEvent"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageReconciliation: {
            /** @description The items of this page. */
            data: components["schemas"]["Reconciliation"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageUsage: {
            /** @description The items of this page. */
            data: components["schemas"]["Usage"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        PageWebhookView: {
            /** @description The items of this page. */
            data: components["schemas"]["WebhookView"][];
            /** @description What to send as `cursor` for the next page, or null if this is the last. */
            next_cursor: string | null;
        };
        ParkedEvent: {
            /** @description The account's id. */
            account: string;
            /** @description The name of the credential that sent it. */
            actor?: string;
            /**
             * Format: int64
             * @description The credits to bill. The default is all that is held, and `usage.charged` needs it.
             */
            amount: number | null;
            /** @description True for a `usage.charged`, which waits only for its account's home. */
            charge?: boolean;
            /**
             * Format: date-time
             * @description When it was dismissed, if it was.
             */
            dismissed_at: string | null;
            /** @description Who dismissed it. */
            dismissed_by: string | null;
            /** @description The CloudEvent's `id`. */
            event_id: string;
            /**
             * Format: int64
             * @description The number by which it can be dismissed.
             */
            id: number;
            /**
             * Format: date-time
             * @description The CloudEvent's `time`.
             */
            occurred_at?: string;
            /** @description The operation that is reported on. */
            operation_id: string;
            /**
             * @description What it reports.
             * @enum {string}
             */
            outcome: "started" | "completed" | "failed";
            /**
             * Format: date-time
             * @description When it arrived.
             */
            received_at: string;
            /**
             * Format: int64
             * @description The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold.
             */
            reservation_sequence?: number;
            /** @description The CloudEvent's `source`. */
            source: string;
        };
        PeriodTerms: {
            /**
             * Format: int64
             * @description The credits that each period brings.
             */
            amount: number;
            /** @description The price of each period or, with `periods`, of them all. */
            price: components["schemas"]["Price"] | null;
            /**
             * Format: int64
             * @description The most credits that carry over at a period's end. A new allowance's default is 0.
             */
            rollover_cap: number;
        };
        Posting: {
            /**
             * Format: int64
             * @description How many credits.
             */
            amount: number;
            /** @description The grant whose credits these are, or `_debt` for borrowed ones. */
            grant_id: string;
            /**
             * @description How they moved.
             * @enum {string}
             */
            move: "grant" | "hold" | "capture" | "charge" | "release" | "refund" | "expire" | "revoke" | "reissue_out" | "reissue_in" | "budget" | "unbudget" | "settle" | "unexpire" | "unsettle" | "overdraw" | "forgive" | "repay" | "receive" | "return" | "borrow" | "unborrow" | "exchange_out" | "exchange_in" | "charge_back" | "schedule" | "unschedule" | "carry";
        };
        Preview: {
            /** @description The write's own entry, and those that would follow from it at once. None of them is stored. */
            entries: components["schemas"]["EntryView"][];
            /** @description How the write would be refused, or null if it would be accepted. */
            refusal: components["schemas"]["Problem"] | null;
        };
        PreviewRequest: {
            /** @description What a single write sends as its body. */
            body?: unknown;
            /**
             * @description The write's path under `/v1/accounts/{account}/`, with any id percent-encoded.
             * @example reservations/job-1/release
             */
            path: string;
        };
        Price: {
            /**
             * Format: int64
             * @description The price in the currency's minor units, such as cents.
             */
            amount: number;
            /** @description A three-letter code, such as `USD`. */
            currency: string;
        };
        PriceBody: {
            /**
             * Format: int64
             * @description The price in the currency's minor units, such as cents.
             */
            amount: number;
            /** @description A three-letter code, such as `USD`. */
            currency: string;
        };
        Problem: {
            /**
             * Format: int64
             * @description On a 402, the credits that this request could have drawn.
             */
            available?: number;
            /**
             * @description The stable name of the refusal, for programs to go by.
             * @enum {string}
             */
            code: "unauthenticated" | "forbidden" | "not_found" | "method_not_allowed" | "too_large" | "invalid_request" | "idempotency_key_missing" | "wrong_cell" | "idempotency_key_reused" | "operation_not_found" | "grant_not_found" | "budget_not_found" | "allowance_not_found" | "limit_not_found" | "budget_mismatch" | "operation_exists" | "grant_ended" | "already_expired" | "chargeback_exceeds_grant" | "allowance_ended" | "limits_and_budgets" | "budget_closed" | "reservation_superseded" | "reservation_captured" | "reservation_released" | "reservation_expired" | "capture_exceeds_reservation" | "approval_already_used" | "refund_exceeds_capture" | "account_frozen" | "insufficient_credits" | "limit_reached" | "limit_exceeded" | "not_applied" | "cursor_diverged" | "account_busy" | "too_many_requests" | "unavailable" | "internal_error";
            /** @description What went wrong in this case, for people. */
            detail: string;
            /** @description On `invalid_request`, each field that is at fault. */
            errors?: components["schemas"]["FieldError"][];
            /** @description On `wrong_cell`, the cell that the account lives in. */
            home?: string;
            /** @description On `limit_reached`, the id of the spending limit with the least left. */
            limit?: string;
            /**
             * Format: int64
             * @description On `limit_reached`, what that limit leaves.
             */
            remaining?: number;
            /**
             * Format: int64
             * @description On a 402, the credits that were asked for.
             */
            requested?: number;
            /**
             * Format: date-time
             * @description On `limit_reached`, when that limit's count starts again.
             */
            resets_at?: string;
            /**
             * Format: int64
             * @description On a 402 or a 409, the `declined` entry that remembers it.
             */
            sequence?: number;
            /**
             * Format: int32
             * @description The HTTP status.
             */
            status: number;
            /** @description What the code means. */
            title: string;
            /** @description `urn:credit-ledger:` and the code. */
            type: string;
        };
        Rebuild: {
            /** @description Why it failed. */
            error: string | null;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finished_at: string | null;
            /**
             * Format: int64
             * @description The rebuild's number.
             */
            id: number;
            /**
             * Format: int64
             * @description How far into the feed the new tables reach.
             */
            position: number;
            /** @description Who started it. */
            requested_by: string;
            /**
             * Format: date-time
             * @description When it started.
             */
            started_at: string;
            /**
             * @description Whether it is running, is done or has failed.
             * @enum {string}
             */
            status: "running" | "done" | "failed";
            /**
             * Format: int64
             * @description Where the feed ended at the last look.
             */
            target: number;
        };
        Reconciliation: {
            /** @description The one account that it checks, if not all. */
            account: string | null;
            /**
             * Format: int64
             * @description How many entries it has checked so far.
             */
            entries_checked: number;
            /**
             * Format: int64
             * @description About how many it will have checked at its end.
             */
            entries_expected: number;
            /** @description Why it failed. */
            error: string | null;
            /**
             * Format: int64
             * @description The one finding that it may repair, if not any.
             */
            finding: number | null;
            /**
             * Format: int64
             * @description How many findings it has.
             */
            finding_count: number;
            /** @description The first 10,000 of them, when the run is read by its id. */
            findings?: components["schemas"]["Finding"][];
            /**
             * Format: date-time
             * @description When it ended.
             */
            finished_at: string | null;
            /** @description The run's id. */
            id: string;
            /** @description Whether it checks only what has changed since an earlier run found each account sound. The default is false. */
            incremental: boolean;
            /**
             * Format: int64
             * @description Its place among all runs.
             */
            number: number;
            /**
             * Format: int64
             * @description How long ago a charge must have been reported started to be an orphan. The default is a day.
             */
            older_than_seconds: number;
            /** @description Whether it repairs what it finds. The default is false. */
            repair: boolean;
            /** @description Who started it. */
            requested_by: string;
            /**
             * Format: date-time
             * @description When it started.
             */
            started_at: string;
            /**
             * @description Whether it is running, is done or has failed.
             * @enum {string}
             */
            status: "running" | "done" | "failed";
        };
        ReconciliationRequest: {
            /** @description The one account that it checks, if not all. */
            account?: string | null;
            /** @description Whether it checks only what has changed since an earlier run found each account sound. The default is false. */
            incremental?: boolean | null;
            /**
             * Format: int64
             * @description How long ago a charge must have been reported started to be an orphan. The default is a day.
             */
            older_than_seconds?: number;
            /** @description Whether it repairs what it finds. The default is false. */
            repair?: boolean | null;
        };
        Redelivery: {
            /**
             * Format: int32
             * @description How many accounts will be tried now.
             */
            accounts: number;
        };
        RedeliveryRequest: {
            /** @description The one account whose deliveries are tried again. The default is all that have failed. */
            account?: string | null;
            /**
             * Format: int64
             * @description The account's entry to go on from, which repeats or skips messages.
             */
            from_sequence?: number;
        };
        RefundBody: {
            /**
             * Format: int64
             * @description The credits to give back. The default is all that is not yet refunded.
             */
            amount?: number;
            /** @description Who allowed the refund. */
            approval: components["schemas"]["ApprovalBody"];
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description The operation to refund. */
            operation_id: string;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        ReleaseBody: {
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
            /**
             * Format: int64
             * @description The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold.
             */
            reservation_sequence?: number;
        };
        RemoveLimitBody: {
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        RevokeBody: {
            /**
             * Format: int64
             * @description The credits to take from a grant that lives on. Without it, the grant ends.
             */
            amount?: number;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        RotationRequest: {
            /**
             * Format: int32
             * @description How long the old secret signs beside the new one. The default is a day, and the most a week.
             */
            grace_seconds?: number | null;
        };
        RuleRequest: {
            /** @description The name of the cell that sends this. */
            from: string;
        };
        SharedAccounts: {
            /** @description The accounts that are asked about, or that answer the question. */
            accounts: string[];
        };
        SpendingLimit: {
            /**
             * Format: int64
             * @description The most that may be drawn in each window.
             */
            amount: number;
            /**
             * @description The window of the calendar. Weeks start on Monday.
             * @enum {string}
             */
            every: "hour" | "day" | "week" | "month";
            /** @description The spending limit's id. */
            id: string;
            /** @description A label's key. Each of its values has a count of its own. */
            per?: string;
            /**
             * Format: int64
             * @description The entry from which the limit counts.
             */
            sequence: number;
            /** @description The zone whose calendar has the windows. The default is UTC. */
            time_zone: string;
            /** @description The limit counts only operations that have, for each key, one of these values. */
            where?: {
                [key: string]: string[];
            };
        };
        Statement: {
            /** @description The cell's copies of the budgets that the two share. */
            copies: components["schemas"]["BudgetCopy"][];
        };
        StatementRequest: {
            /** @description The accounts that are asked about, or that answer the question. */
            accounts: string[];
            /** @description The name of the cell that sends this. */
            from: string;
        };
        Strays: {
            /** @description The accounts that are asked about, or that answer the question. */
            accounts: string[];
            /** @description What tells the sender's database from another under the same name. */
            identity: string;
            /** @description Where the next page starts, or null at the end. */
            next: string | null;
        };
        StraysRequest: {
            /** @description Where the page before ended, or empty. */
            after: string;
            /** @description The name of the cell that sends this. */
            from: string;
            /** @description What tells the sender's database from another under the same name. */
            identity: string;
            /** @description A digest of the sender's rule for homes. */
            rule_digest: string;
        };
        ThresholdRequest: {
            /**
             * @description What is compared. `net`, the default, is `available + reserved - debt`.
             * @enum {string|null}
             */
            basis?: "net" | "available" | null;
            /**
             * Format: int64
             * @description The figure below which the account is low.
             */
            threshold: number;
        };
        TokenRequest: {
            /** @description Labels that go on each operation that it opens, and each key and token that it makes. A browser token reads only what has them. */
            labels?: {
                [key: string]: string;
            } | null;
            /** @description `read`, which is the default, `authorize` or both. */
            scopes?: ("read" | "authorize" | "settle" | "grant" | "refund" | "token" | "link" | "admin")[] | null;
            /**
             * Format: int32
             * @description How long the token lasts. The default is 900.
             */
            ttl_seconds?: number | null;
        };
        TopUpBody: {
            /**
             * Format: int64
             * @description The credits to set aside for the region.
             */
            amount: number;
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        UnfreezeBody: {
            /** @description Up to 50 pairs of your own, with keys of up to 40 characters and values of up to 500. A browser token is not shown them. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Why it was done, in up to 1,000 characters. A browser token is not shown it. */
            reason?: string | null;
        };
        Usage: {
            /** @description The credits that were captured or charged, before refunds. */
            captured: number;
            /** @description The group's value for each key of `group_by`, which is null if its operations lack that label. */
            labels: {
                [key: string]: string | null;
            };
            /** @description The credits that were refunded. */
            refunded: number;
            /**
             * Format: date-time
             * @description When the hour, day or month begins. Without an `interval`, it is `from`.
             */
            start: string;
        };
        UsageCloudEvent: {
            /** @description The operation, and what it cost. */
            data: components["schemas"]["UsageData"];
            /** @description With `source`, what tells this event from the account's others. */
            id: string;
            /** @description A URI reference that names the sender. */
            source: string;
            /**
             * @description The version of CloudEvents.
             * @enum {string}
             */
            specversion: "1.0";
            /** @description The account. */
            subject: string;
            /**
             * Format: date-time
             * @description When it happened. An operation's outcome is its latest by this time.
             */
            time?: string | null;
            /**
             * @description What the worker reports.
             * @enum {string}
             */
            type: "usage.started" | "usage.completed" | "usage.failed" | "usage.charged";
        };
        UsageData: {
            /**
             * Format: int64
             * @description The credits to bill. The default is all that is held, and `usage.charged` needs it.
             */
            amount?: number;
            /** @description Up to 8 pairs that say who or what the operation is for, with keys of 1 to 40 of `a-z 0-9 _` and values of 1 to 128 characters. Of usage events, only `usage.charged` takes them. */
            labels?: {
                [key: string]: string;
            } | null;
            /** @description The operation that is reported on. */
            operation_id: string;
            /**
             * Format: int64
             * @description The `sequence` of the entry that opened the hold that is meant. The default is the id's latest hold.
             */
            reservation_sequence?: number;
        };
        UsageResult: {
            /**
             * @description Why it was rejected.
             * @enum {string}
             */
            code?: "unauthenticated" | "forbidden" | "not_found" | "method_not_allowed" | "too_large" | "invalid_request" | "idempotency_key_missing" | "wrong_cell" | "idempotency_key_reused" | "operation_not_found" | "grant_not_found" | "budget_not_found" | "allowance_not_found" | "limit_not_found" | "budget_mismatch" | "operation_exists" | "grant_ended" | "already_expired" | "chargeback_exceeds_grant" | "allowance_ended" | "limits_and_budgets" | "budget_closed" | "reservation_superseded" | "reservation_captured" | "reservation_released" | "reservation_expired" | "capture_exceeds_reservation" | "approval_already_used" | "refund_exceeds_capture" | "account_frozen" | "insufficient_credits" | "limit_reached" | "limit_exceeded" | "not_applied" | "cursor_diverged" | "account_busy" | "too_many_requests" | "unavailable" | "internal_error";
            /** @description The same, for people. */
            detail?: string;
            /** @description The event's id, if it had a valid one. */
            id: string | null;
            /**
             * @description What became of the event.
             * @enum {string}
             */
            status: "applied" | "duplicate" | "parked" | "rejected";
        };
        UsageResults: {
            /** @description A result for each event, in order. */
            results: components["schemas"]["UsageResult"][];
        };
        VersionedRule: {
            /** @description The cell's rule for homes. */
            rule: components["schemas"]["HomeRule"];
            /**
             * Format: int64
             * @description The rule's number. A change gives one more than that of the rule that it replaces.
             */
            version: number;
        };
        WebhookRequest: {
            /** @description The types of entry and alert that it is sent. Without them, it is sent all. */
            types?: string[] | null;
            /** @description Where its messages are posted. */
            url: string;
        };
        WebhookSecret: {
            /** @description The webhook's id. */
            id: string;
            /** @description The key of its signatures, for a Standard Webhooks library. No read shows it. */
            secret: string;
        };
        WebhookView: {
            /**
             * Format: date-time
             * @description When it was made.
             */
            created_at: string;
            /** @description Who made it. */
            created_by: string;
            /**
             * Format: int64
             * @description How many accounts wait for a delivery that has failed.
             */
            failing_accounts: number;
            /** @description The webhook's id. */
            id: string;
            /**
             * Format: date-time
             * @description When the endpoint answered 410, unless it has been resumed.
             */
            paused_at: string | null;
            /**
             * @description Whether messages are being sent.
             * @enum {string}
             */
            state: "active" | "throttled" | "paused";
            /**
             * Format: date-time
             * @description The end of a wait that the endpoint has asked for.
             */
            throttled_until: string | null;
            /** @description The types of entry and alert that it is sent. Without them, it is sent all. */
            types: string[] | null;
            /** @description Where its messages are posted. */
            url: string;
        };
        WriteResult: {
            /** @description The entry or the refusal, or the entries of an `expire`. */
            body: components["schemas"]["EntryView"] | components["schemas"]["Problem"] | components["schemas"]["ExpiredEntries"];
            /**
             * @description On a replayed authorize, the operation's status now.
             * @enum {string}
             */
            operation_status?: "held" | "captured" | "released" | "expired";
            /** @description Whether an earlier request with the same key made this answer. */
            replayed: boolean;
            /**
             * Format: int32
             * @description The HTTP status that the write would have had alone.
             */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description Only accounts whose id contains this, in any letter case. */
                contains?: string;
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description Only accounts whose id starts with this. */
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
    listAllowances: {
        parameters: {
            query?: {
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description Only those with this status. */
                status?: "scheduled" | "active" | "ended";
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                    "application/json": components["schemas"]["PageAllowanceView"];
                };
            };
        };
    };
    start_allowance: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                /** @description The account's id. */
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AllowanceBody"];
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
    getAllowance: {
        parameters: {
            query?: {
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
            };
            header?: never;
            path: {
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                    "application/json": components["schemas"]["AllowanceView"];
                };
            };
        };
    };
    change_allowance: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ChangeAllowanceBody"];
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
    end_allowance: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["EndAllowanceBody"];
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
    getBalance: {
        parameters: {
            query?: {
                /** @description Waits up to 25 seconds for an entry after this sequence, and then answers either way. */
                after?: number;
                /** @description Gives the balance after the last entry recorded at or before this time. */
                at?: string;
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The period's start, which is part of it. */
                from?: string;
                /** @description The period's end, which is not part of it. */
                to?: string;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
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
                /** @description The period's start, which is part of it. */
                from?: string;
                /** @description The month, such as `2030-01`, in place of `from` and `to`. */
                month?: string;
                /** @description Answers also for a period whose figures are not yet final. */
                provisional?: boolean;
                /** @description The zone whose calendar has the month. The default is UTC. */
                time_zone?: string;
                /** @description The period's end, which is not part of it. */
                to?: string;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The period's start, which is part of it. */
                from?: string;
                /**
                 * @description Filters by label. Each property is a parameter of its own, named `label.<key>`.
                 * @example {
                 *       "label.member": "m_17"
                 *     }
                 */
                labels?: {
                    [key: string]: string;
                };
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description Only the entries of this operation or grant, declines included. */
                operation_id?: string;
                /** @description By sequence. The default is newest first. */
                order?: "asc" | "desc";
                /** @description Only the entry with this number. */
                sequence?: number;
                /** @description The period's end, which is not part of it. */
                to?: string;
                /** @description Only entries of this type, or of several with commas between. */
                type?: string;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The period's start, which is part of it. */
                from?: string;
                /**
                 * @description Filters by label. Each property is a parameter of its own, named `label.<key>`.
                 * @example {
                 *       "label.member": "m_17"
                 *     }
                 */
                labels?: {
                    [key: string]: string;
                };
                /** @description Only the entries of this operation or grant, declines included. */
                operation_id?: string;
                /** @description Adds a byte order mark, by which a spreadsheet knows UTF-8. */
                spreadsheet?: boolean;
                /** @description Adds a column of the local times in this zone. */
                time_zone?: string;
                /** @description The period's end, which is not part of it. */
                to?: string;
                /** @description Only entries of this type, or of several with commas between. */
                type?: string;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The period's start, which is part of it. */
                from?: string;
                /**
                 * @description Filters by label. Each property is a parameter of its own, named `label.<key>`.
                 * @example {
                 *       "label.member": "m_17"
                 *     }
                 */
                labels?: {
                    [key: string]: string;
                };
                /** @description Only the entries of this operation or grant, declines included. */
                operation_id?: string;
                /** @description The period's end, which is not part of it. */
                to?: string;
                /** @description Only entries of this type, or of several with commas between. */
                type?: string;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description Only those with this status. */
                status?: "scheduled" | "active" | "expired" | "revoked";
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
            };
            header?: never;
            path: {
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
    listLimits: {
        parameters: {
            query?: {
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /**
                 * @description Filters by label. Each property is a parameter of its own, named `label.<key>`.
                 * @example {
                 *       "label.member": "m_17"
                 *     }
                 */
                labels?: {
                    [key: string]: string;
                };
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                    "application/json": components["schemas"]["PageLimitView"];
                };
            };
        };
    };
    set_limit: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LimitBody"];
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
    remove_limit: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 255 printable ASCII characters, the same for every retry of this request */
                "Idempotency-Key": string;
            };
            path: {
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RemoveLimitBody"];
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /**
                 * @description Filters by label. Each property is a parameter of its own, named `label.<key>`.
                 * @example {
                 *       "label.member": "m_17"
                 *     }
                 */
                labels?: {
                    [key: string]: string;
                };
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description By the entry that opened each. The default is newest first. */
                order?: "asc" | "desc";
                /** @description Only those with this status. */
                status?: "held" | "captured" | "released" | "expired";
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
            };
            header?: never;
            path: {
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
    previewWrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The account's id. */
                account: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preview"];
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
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description The account's id. */
                account: string;
                /** @description The id of what the path names before it. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description The account's id. */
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
                /** @description The account's id. */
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
    listUsage: {
        parameters: {
            query: {
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The period's start, which is part of it. */
                from: string;
                /** @description Up to three keys of labels, with commas between. Over all accounts, `account` means the account's id. */
                group_by?: string;
                /** @description The length of each period. Without it, the whole time is one period. */
                interval?: "hour" | "day" | "month";
                /**
                 * @description Filters by label. Each property is a parameter of its own, named `label.<key>`.
                 * @example {
                 *       "label.member": "m_17"
                 *     }
                 */
                labels?: {
                    [key: string]: string;
                };
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description The zone whose hours, days and months those are. */
                time_zone?: string;
                /** @description The period's end, which is not part of it. */
                to: string;
            };
            header?: never;
            path: {
                /** @description The account's id. */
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
                    "application/json": components["schemas"]["PageUsage"];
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
    listAllBudgets: {
        parameters: {
            query?: {
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description Only those whose changes the other cell has acknowledged, or has not. */
                delivered?: boolean;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description Only those with this status. */
                status?: "open" | "closing" | "closed" | "forced";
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
                    "application/json": components["schemas"]["PageBudgetView"];
                };
            };
        };
    };
    getCells: {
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
                    "application/json": components["schemas"]["CellsView"];
                };
            };
        };
    };
    getClock: {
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
                    "application/json": components["schemas"]["Clock"];
                };
            };
        };
    };
    moveClock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ClockMove"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Clock"];
                };
            };
        };
    };
    closeInTotal: {
        parameters: {
            query?: {
                /** @description The period's start, which is part of it. */
                from?: string;
                /** @description The month, such as `2030-01`, in place of `from` and `to`. */
                month?: string;
                /** @description Answers also for a period whose figures are not yet final. */
                provisional?: boolean;
                /** @description The zone whose calendar has the month. The default is UTC. */
                time_zone?: string;
                /** @description The period's end, which is not part of it. */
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
                /** @description The period's start, which is part of it. */
                from?: string;
                /** @description The month, such as `2030-01`, in place of `from` and `to`. */
                month?: string;
                /** @description Answers also for a period whose figures are not yet final. */
                provisional?: boolean;
                /** @description Adds a byte order mark, by which a spreadsheet knows UTF-8. */
                spreadsheet?: boolean;
                /** @description The zone whose calendar has the month. The default is UTC. */
                time_zone?: string;
                /** @description The period's end, which is not part of it. */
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
                /** @description The last page's `next_cursor`. None starts at the first entry, and `now` at the end. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description How many seconds to wait, up to 25, if there is no entry yet. */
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
                /** @description Only those of this account. */
                account?: string;
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description Only those of this kind. */
                kind?: "projection_drift" | "snapshot_drift" | "broken_chain" | "charged_but_failed" | "orphaned_charge" | "completed_but_unbilled" | "unknown_reservation" | "budget_mismatch" | "budget_unconfirmed" | "entries_lost" | "billed_twice" | "wake_up_lost";
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description Only those that this run found. */
                reconciliation?: string;
                /** @description Only those with this status. */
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
                /** @description The id of what the path names before it. */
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
                /** @description The id of what the path names before it. */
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
    getHomeRule: {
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
                    "application/json": components["schemas"]["HomeRuleView"];
                };
            };
        };
    };
    changeHomeRule: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HomeRuleChange"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HomeRuleView"];
                };
            };
        };
    };
    importGrants: {
        parameters: {
            query?: {
                /** @description How many digits of an amount follow its point. With 2, `447.22` is 44722 credits. */
                decimals?: number;
                /** @description Checks the file, and grants nothing. */
                dry_run?: boolean;
                /** @description Columns of the file that are not to be read. */
                ignore_columns?: string[];
                /** @description The zone of the times that have no offset. */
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
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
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
                /** @description The id of what the path names before it. */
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
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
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
    listSharedAccounts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountsRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SharedAccounts"];
                };
            };
        };
    };
    listBilled: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BilledRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Billed"];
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
    answerHeartbeat: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Heartbeat"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Heartbeat"];
                };
            };
        };
    };
    giveHomeRule: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RuleRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VersionedRule"];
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The id of what the path names before it. */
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
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description How many of the latest hours to sum. */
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
                /** @description Only those of this account. */
                account?: string;
                /** @description Only those whose account, operation or event id contains this, in any letter case. */
                contains?: string;
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description Only those with this status. */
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
                /** @description The id of what the path names before it. */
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
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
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
                /** @description The id of what the path names before it. */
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
    listUsageOfAllAccounts: {
        parameters: {
            query: {
                /** @description `fresh` includes every entry that was acknowledged before the read. `eventual` answers at once, and may be behind. */
                consistency?: "fresh" | "eventual";
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The period's start, which is part of it. */
                from: string;
                /** @description Up to three keys of labels, with commas between. Over all accounts, `account` means the account's id. */
                group_by?: string;
                /** @description The length of each period. Without it, the whole time is one period. */
                interval?: "hour" | "day" | "month";
                /**
                 * @description Filters by label. Each property is a parameter of its own, named `label.<key>`.
                 * @example {
                 *       "label.member": "m_17"
                 *     }
                 */
                labels?: {
                    [key: string]: string;
                };
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
                /** @description The zone whose hours, days and months those are. */
                time_zone?: string;
                /** @description The period's end, which is not part of it. */
                to: string;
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
                    "application/json": components["schemas"]["PageUsage"];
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
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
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
            header?: {
                /** @description Makes a retry safe for 24 hours */
                "Idempotency-Key"?: string;
            };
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
                /** @description The id of what the path names before it. */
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
                /** @description The id of what the path names before it. */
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
                /** @description The last page's `next_cursor`. */
                cursor?: string;
                /** @description The most items in a page, up to 1,000. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The id of what the path names before it. */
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
    getDeliveryProgress: {
        parameters: {
            query: {
                /** @description The account's id. */
                account: string;
            };
            header?: never;
            path: {
                /** @description The id of what the path names before it. */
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
                    "application/json": components["schemas"]["DeliveryProgress"];
                };
            };
        };
    };
    redeliver: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of what the path names before it. */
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
                /** @description The id of what the path names before it. */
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
            header?: {
                /** @description Makes a retry safe for 24 hours */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The id of what the path names before it. */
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
    receiveAlert: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every attempt. Ignore one that you have seen. */
                "webhook-id": string;
                /** @description Check it with a Standard Webhooks library. */
                "webhook-signature": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AlertMessage"];
            };
        };
        responses: {
            /** @description The message is accepted */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveEntry: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every attempt. Ignore one that you have seen. */
                "webhook-id": string;
                /** @description Check it with a Standard Webhooks library. */
                "webhook-signature": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EntryMessage"];
            };
        };
        responses: {
            /** @description The message is accepted */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
