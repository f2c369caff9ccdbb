import { field, fieldRow } from "../ui/fields.js";
import { decimalsOf } from "../ui/format.js";

export const priceFields = () =>
  fieldRow(
    field("Price", "price", {
      inputmode: "decimal",
      pattern: "[0-9]+(\\.[0-9]+)?",
      title: "Such as 1200.50",
      hint: "Optional. What the whole grant cost.",
    }),
    field("Currency", "currency", { pattern: "[A-Za-z]{3}", title: "Three letters, such as USD" }),
  );

/**
 * The price in minor units, found by moving the point in the text.
 * @param {import("../ui/fields.js").Values} values
 */
export function priceIn(values) {
  const [whole, fraction = ""] = values.text("price")?.split(".") ?? [];
  const currency = values.text("currency");
  if (whole === undefined) return undefined;
  if (currency === undefined) throw new Error("A price needs its currency.");
  const decimals = decimalsOf(currency);
  if (fraction.length > decimals) throw new Error(`A price in ${currency} has at most ${String(decimals)} decimals.`);
  return { amount: Number(whole + fraction.padEnd(decimals, "0")), currency };
}
