import { fill, h, swap } from "./dom.js";
import { Values } from "./fields.js";
import { form } from "./form.js";
import { refreshPage } from "./live.js";
import { button, toast } from "./parts.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {string} title */
function modal(title) {
  const body = h("div", {}, h("h2", {}, title));
  const dialog = h("dialog", { "aria-label": title }, body);
  dialog.addEventListener("close", () => {
    if (!dialog.open) dialog.remove();
  });
  dialog.addEventListener("cancel", (event) => {
    if (dialog.querySelector("form[aria-busy]")) event.preventDefault();
  });
  return {
    /** @param {Child[]} content what to add to it */
    show: (...content) => {
      fill(body, {}, content);
      if (dialog.open) return;
      document.body.append(dialog);
      dialog.showModal();
    },
    close: () => {
      dialog.close();
    },
  };
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function tell(title, ...content) {
  const { show, close } = modal(title);
  show(...content, h("div", { class: "buttons" }, button("Close", close)));
}

/**
 * Asks before a change, makes it, shows its outcome, and refreshes the page.
 * @param {object} question
 * @param {string} question.title
 * @param {Child | Child[] | ((values: Values) => Child | Child[])} question.about what will happen
 * @param {Child[]} [question.fields]
 * @param {string} question.action
 * @param {boolean} [question.danger]
 * @param {(values: Values, idempotencyKey: string) => Promise<string>} question.submit answers with what happened
 */
export function ask({ title, about, fields = [], submit, ...rest }) {
  const { show, close } = modal(title);
  const question = form({
    ...rest,
    fields,
    cancel: button("Cancel", close),
    async submit(values, idempotencyKey) {
      try {
        toast(await submit(values, idempotencyKey));
        close();
      } catch (error) {
        // Back, or a second Esc, closes a dialog whatever the page wants.
        show();
        throw error;
      } finally {
        void refreshPage();
      }
    },
  });
  const explanation = h("div", { class: "about", "aria-live": "polite" });
  function explain() {
    swap(explanation, h("div", {}, typeof about === "function" ? about(new Values(question)) : about));
  }
  question.addEventListener("input", explain);
  explain();
  show(explanation, question);
}

/**
 * @param {string} title
 * @param {string} secret
 */
export function showSecretOnce(title, secret) {
  const shown = h("input", { class: "secret", readonly: true, value: secret, "aria-label": title });
  tell(title, h("p", {}, "Copy it now. It is not shown again."), shown);
  shown.select();
}
