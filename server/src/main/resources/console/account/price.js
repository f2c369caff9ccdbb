import { decimalsOf } from "../ledger/currencies.js";
import { field, fieldRow } from "../ui/fields.js";

/** @param {string} [hint] what the price is for */
export const priceFields = (hint = "Optional. What the whole grant cost.") =>
  fieldRow(
    field(
      "Price",
      "price.amount",
      { inputmode: "decimal", hint },
      (text) => !/^[0-9]+(\.[0-9]+)?$/.test(text) && "Write it like 1200.50, with no other separators.",
    ),
    field(
      "Currency",
      "price.currency",
      { hint: "Its ISO code, such as USD." },
      (text) => decimalsOf(text) === undefined && `${text} is not the code of a currency.`,
    ),
  );

/**
 * The price in minor units, found by moving the point in the text.
 * @param {import("../ui/fields.js").Values} values
 */
export function priceIn(values) {
  const [whole, fraction = ""] = values.text("price.amount")?.split(".") ?? [];
  const currency = values.text("price.currency")?.toUpperCase();
  if (whole === undefined && currency === undefined) return undefined;
  if (whole === undefined) throw new Error("A currency needs its price.");
  if (currency === undefined) throw new Error("A price needs its currency.");
  const decimals = decimalsOf(currency) ?? 0;
  if (fraction.length > decimals) {
    throw new Error(`A price in ${currency} has ${decimals === 0 ? "no" : `at most ${String(decimals)}`} decimals.`);
  }
  return { amount: Number(whole + fraction.padEnd(decimals, "0")), currency };
}
