import { json, path, Refused, send } from "../ledger/api.js";
import { newId } from "../ledger/ids.js";
import { ask } from "../ui/dialog.js";
import { reasonField } from "../ui/fields.js";
import { describe } from "./words.js";

/**
 * Asks for a command and sends it. The form keeps one idempotency key however often it is sent, so it acts once. Only a
 * decline, which the ledger would repeat for that key and which moved nothing, gives it a new one.
 * @param {string} account
 * @param {string} where under the account
 * @param {Omit<Parameters<typeof ask>[0], "submit">} question
 * @param {(values: import("../ui/fields.js").Values) => object} body
 */
export function askCommand(account, where, question, body) {
  let idempotencyKey = newId("console");
  /** @param {unknown} error @returns {never} */
  function refused(error) {
    const problem = error instanceof Refused ? error.problem : null;
    if (problem?.status === 402 || problem?.status === 409) idempotencyKey = newId("console");
    if (problem?.code !== "idempotency_key_reused") throw error;
    throw new Error("This form was already sent, with other values. Close it and see the history.");
  }
  ask({
    ...question,
    fields: [...(question.fields ?? []), reasonField()],
    async submit(values) {
      const options = { idempotencyKey, body: { ...body(values), reason: values.text("reason") } };
      const response = await send("POST", path`accounts/${account}/` + where, {}, options).catch(refused);
      return describe(await json(response));
    },
  });
}
