import { json, path, post, Refused, send } from "../ledger/api.js";
import { may } from "../ledger/session.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { reasonField, Values } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { messageOf } from "../ui/parts.js";
import { forecast, whyRefused } from "./forecast.js";
import { describe } from "./words.js";

const TYPING_PAUSE_MILLIS = 200;

/**
 * @typedef {object} Command
 * @property {string} account
 * @property {string | ((values: Values) => string)} where under the account
 * @property {(values: Values) => object} [body]
 * @property {(values: Values) => object} [draft] the body to preview, if fields that decide nothing may still be empty
 */

/**
 * Asks for a command, shows the ledger's preview of it, and sends it.
 * @param {Command & Omit<Parameters<typeof ask>[0], "submit">} question
 */
export function askCommand({ account, where, body = () => ({}), draft = body, fields = [], ...question }) {
  const target = (/** @type {Values} */ values) => (typeof where === "string" ? where : where(values));
  const { submit, isInDoubt } = sender(account);
  const previewArea = h("div", { class: "forecast", "aria-live": "polite" });
  ask({
    ...question,
    fields: [...fields, reasonField(), may("read", account) && previewArea],
    submit: async (values, key) => submit(target(values), { ...body(values), reason: values.text("reason") }, key),
  });
  const form = previewArea.closest("form");
  if (!form) return;
  previewArea.append(
    livePreview(form, async (values) =>
      isInDoubt()
        ? note("This form has been sent. Sending it again cannot make it act twice.")
        : forecast(await preview(account, target(values), draft(values))),
    ),
  );
}

/**
 * @param {string} account
 * @param {string} where
 * @param {object} body
 * @returns {Promise<Preview>}
 */
const preview = (account, where, body) => post(path`accounts/${account}/preview`, { path: where, body });

/** @param {string} text */
const note = (text) => h("p", { class: "muted" }, text);

/**
 * Draws something from a form's values, and again when they or the account change.
 * @param {HTMLFormElement} form
 * @param {(values: Values) => Promise<HTMLElement>} draw
 */
function livePreview(form, draw) {
  /** @type {(() => void) | undefined} */
  let redraw;
  let latest = 0;
  const part = live(async (reload) => {
    redraw = reload;
    const turn = ++latest;
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MILLIS));
    const mistyped = [...form.querySelectorAll("input")].some(({ value, validity }) => value && !validity.valid);
    if (mistyped || turn !== latest) return unfinished();
    return draw(new Values(form)).catch((/** @type {unknown} */ error) => previewFailure(form, error));
  });
  form.addEventListener("input", () => {
    // What was drawn from the earlier values must not stand beside the new ones.
    part.replaceChildren(note("Asking the ledger what will happen…"));
    redraw?.();
  });
  return part;
}

const unfinished = () => note("Complete the form to see what will happen.");

/**
 * @param {HTMLFormElement} form
 * @param {unknown} error why there is no preview
 */
function previewFailure(form, error) {
  const invalid = error instanceof Refused && error.problem.status === 400;
  return invalid && !form.matches(":valid") ? unfinished() : note(`There is no preview. ${messageOf(error)}`);
}

/**
 * Sends one form's command, so that it acts once however often it is sent, and leaves no decline that could be foreseen.
 * @param {string} account
 */
function sender(account) {
  // The ledger would repeat a decline for its key. It moved nothing, so the next attempt gets another.
  let declines = 0;
  // After an attempt that may have taken effect, a preview would tell of a second one.
  let inDoubt = false;

  /**
   * @param {string} where
   * @param {object} body
   * @param {string} key
   */
  async function submit(where, body, key) {
    const wasInDoubt = inDoubt;
    if (!inDoubt && may("read", account)) await stopIfRefused(account, where, body);
    inDoubt = true;
    try {
      const options = { idempotencyKey: `${key}-${String(declines)}`, body };
      return describe(await json(await send("POST", path`accounts/${account}/` + where, {}, options)));
    } catch (error) {
      if (!(error instanceof Refused) || error.problem.status >= 500) throw error;
      const declined = error.problem.status === 402 || error.problem.status === 409;
      if (declined) declines++;
      inDoubt = wasInDoubt && !declined;
      throw error.problem.errors ? error : new Error(whyRefused(error.problem));
    }
  }
  return { submit, isInDoubt: () => inDoubt };
}

/**
 * A preview that fails stops nothing, because the command itself may still get through.
 * @param {string} account
 * @param {string} where
 * @param {object} body
 */
async function stopIfRefused(account, where, body) {
  const refusal = (await preview(account, where, body).catch(() => null))?.refusal;
  if (refusal) throw new Error(`It was not sent. ${whyRefused(refusal)}`);
}
