import { h } from "./dom.js";
import { form } from "./form.js";
import { refreshPage } from "./live.js";
import { button, toast } from "./parts.js";

/**
 * @param {string} title
 * @param {(close: () => void) => import("./dom.js").Child[]} content
 */
function open(title, content) {
  const dialog = h("dialog", { "aria-label": title });
  const close = () => {
    dialog.close();
  };
  dialog.addEventListener("close", () => {
    dialog.remove();
  });
  dialog.append(h("div", {}, h("h2", {}, title), content(close)));
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function tell(title, ...content) {
  open(title, (close) => [...content, h("div", { class: "buttons" }, button("Close", close))]);
}

/**
 * Asks before a change, makes it, and refreshes the page.
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.about
 * @param {import("./dom.js").Child[]} [question.fields]
 * @param {string} question.action
 * @param {boolean} [question.danger]
 * @param {(values: import("./fields.js").Values) => Promise<string>} question.submit answers with what happened
 */
export function ask({ title, about, fields = [], submit, ...rest }) {
  open(title, (close) => [
    h("p", {}, about),
    form({
      ...rest,
      fields,
      cancel: button("Cancel", close),
      async submit(values) {
        const outcome = await submit(values);
        close();
        toast(outcome);
        void refreshPage();
      },
    }),
  ]);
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
