import { path } from "../ledger/api.js";
import { h } from "./dom.js";

/** @param {string} account */
export const accountAddress = (account) => path`#/accounts/${account}`;

/** @param {string} account */
export const accountLink = (account) => h("a", { href: accountAddress(account) }, account);

/**
 * @param {string} account
 * @param {string} id of an operation or a grant
 */
export const operationLink = (account, id) => h("a", { href: path`#/accounts/${account}/operations/${id}` }, id);

/** @param {Run} run */
export const runAddress = ({ id }) => path`#/reconciliation/${id}`;
