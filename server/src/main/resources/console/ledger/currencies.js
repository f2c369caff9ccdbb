import { json } from "./api.js";

/** @type {Partial<Record<string, number>>} */
const DECIMALS = await json(await fetch(new URL("../currencies.json", import.meta.url)));

/**
 * The digits of a currency's minor unit in ISO 4217, or undefined if it has none there. The browser's own count is
 * that of everyday use, which for HUF, IDR and others would make money a hundred times too large.
 * @param {string} currency
 */
export const decimalsOf = (currency) => DECIMALS[currency.toUpperCase()];
