import { isId } from "../ledger/ids.js";
import { may, me } from "../ledger/session.js";
import { h } from "../ui/dom.js";
import { accountAddress } from "../ui/links.js";
import { heading } from "../ui/parts.js";
import { savePosition, savedPosition } from "../ui/view.js";
import { PAGES } from "./pages.js";

/**
 * Shows the page that the address's fragment names, now and whenever that changes.
 * @param {HTMLElement} main
 */
export function route(main) {
  let visit = new AbortController();
  function show() {
    const [address = "", query] = location.hash.slice(1).split("?");
    if (address.length <= 1) {
      location.replace(home());
      return;
    }
    visit.abort();
    visit = new AbortController();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    main.replaceChildren(
      h("div", { class: "page" }, render(address, { signal: visit.signal, query: new URLSearchParams(query) })),
    );
    announce(main);
    scrollBack(main, visit.signal);
  }
  history.scrollRestoration = "manual";
  addEventListener("scrollend", () => {
    savePosition("scroll", scrollY);
  });
  addEventListener("hashchange", show);
  show();
}

function home() {
  const { account, kind } = me();
  if (account !== null) return accountAddress(account) + (kind === "browser_token" ? "/usage" : "");
  return may("read") ? "#/overview" : "#/search";
}

/**
 * @param {string} address
 * @param {Visit} visit
 */
function render(address, visit) {
  for (const page of PAGES) {
    const ids = idsIn(address, page.address);
    if (!ids) continue;
    return !page.scope || may(page.scope)
      ? page.render(visit, ...ids)
      : [heading("Not for this key", `This page needs the scope ${page.scope} over all accounts.`)];
  }
  return [heading("No such page", h("a", { href: "#/" }, "Go to the start"))];
}

/**
 * @param {string} address
 * @param {string} pattern
 */
function idsIn(address, pattern) {
  const match = new RegExp(`^${pattern.replaceAll("*", "([^/]+)")}$`).exec(address);
  try {
    const ids = match?.slice(1).map(decodeURIComponent);
    return ids?.every(isId) ? ids : null;
  } catch {
    // The address is not percent-encoded UTF-8.
    return null;
  }
}

/** @param {HTMLElement} main */
function announce(main) {
  document.title = `${main.querySelector("h1")?.textContent ?? ""} · Credit Ledger`;
  const links = [...document.querySelectorAll("nav a")];
  const current = links.findLast((link) => location.hash.startsWith(link.getAttribute("href") ?? ""));
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  current?.scrollIntoView({ inline: "center" });
  main.focus({ preventScroll: true });
}

/**
 * Returns to where the reader left this page. The browser would try before the parts have loaded.
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
function scrollBack(main, signal) {
  const top = savedPosition("scroll") ?? 0;
  function whenLoaded() {
    if (signal.aborted) return;
    if (top > 0 && main.querySelector("[aria-busy]")) requestAnimationFrame(whenLoaded);
    else scrollTo(0, top);
  }
  whenLoaded();
}
