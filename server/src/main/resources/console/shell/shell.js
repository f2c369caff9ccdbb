import { search } from "../ledger/api.js";
import { signOut } from "../ledger/key.js";
import { may, me } from "../ledger/session.js";
import { h } from "../ui/dom.js";
import { ZONE } from "../ui/format.js";
import { accountAddress } from "../ui/links.js";
import { button } from "../ui/parts.js";
import { PAGES } from "./pages.js";

/**
 * What stands around every page.
 * @param {HTMLElement} main
 */
export function shell(main) {
  main.tabIndex = -1;
  const skip = () => {
    main.focus();
  };
  const { name, scopes, kind } = me();
  const staff = kind !== "browser_token";
  return [
    button("Skip to the page", skip, { class: "skip" }),
    h(
      "header",
      { class: "top" },
      h("a", { class: "brand", href: "#/" }, "Credit Ledger"),
      staff && searchBox(),
      h(
        "div",
        { class: "caller" },
        h("span", { class: "zone" }, `Times in ${ZONE}`),
        staff && h("span", { title: `Scopes: ${scopes.join(", ")}` }, name),
        button("Sign out", signOut, { class: "small" }),
      ),
    ),
    h("nav", { "aria-label": "Pages" }, links()),
    main,
  ];
}

function links() {
  const { account } = me();
  const offered = PAGES.filter(({ label, scope }) => label && scope && may(scope));
  return account === null
    ? offered.map(({ label, address }) => h("a", { href: `#${address}` }, label))
    : [
        h("a", { href: accountAddress(account) }, "Account"),
        h("a", { href: `${accountAddress(account)}/usage` }, "Usage"),
      ];
}

function searchBox() {
  const label = me().account === null ? "Find an account or an operation" : "Find an operation";
  const input = h("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    "aria-keyshortcuts": "/",
    autocapitalize: "none",
    spellcheck: "false",
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || document.activeElement?.matches("input, select")) return;
    event.preventDefault();
    input.focus();
  });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (input.value.trim()) location.hash = `#/search?${search({ q: input.value.trim() })}`;
    input.value = "";
  }
  return h("form", { role: "search", submit }, input, h("kbd", { "aria-hidden": "true" }, "/"));
}
