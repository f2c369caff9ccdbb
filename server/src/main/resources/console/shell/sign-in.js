import { Refused } from "../ledger/api.js";
import { signIn } from "../ledger/session.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { notice } from "../ui/parts.js";

/**
 * @param {() => void} enter
 * @param {string | null} [trouble] why the tab's key did not serve
 */
export function signInPage(enter, trouble) {
  const key = field("Key", "key", {
    type: "password",
    required: true,
    autofocus: true,
    pattern: " *[!-~]+ *",
    hint: "An API key, or the admin key from admin.key in the data folder. It is kept only for this tab.",
  });
  return h(
    "main",
    { class: "sign-in" },
    h("p", { class: "brand" }, "Credit Ledger"),
    h("h1", {}, "Sign in"),
    trouble && notice("bad", trouble),
    form({
      fields: [key],
      action: "Sign in",
      submit: (values) => signIn(values.text("key") ?? "").then(enter, explain),
    }),
  );
}

/** @param {unknown} error */
function explain(error) {
  throw error instanceof Refused && error.problem.status === 401
    ? new Error("The ledger does not know this key.")
    : error;
}
