import { isId } from "../ledger/ids.js";
import { field } from "./fields.js";

/**
 * Not an `idField`, because an account may have an id that the ledger keeps from operations, such as `_debt`.
 * @param {import("./fields.js").FieldAttributes} attributes
 */
export const accountField = (attributes) =>
  field(
    "Account",
    "account",
    { spellcheck: "false", ...attributes },
    (text) => !isId(text) && "An id has up to 128 characters, and no spaces.",
  );
