import { storedKey, storeKey, takeDropReason } from "./ledger/key.js";
import { identify } from "./ledger/session.js";
import { repeat } from "./ledger/watch.js";
import { route } from "./shell/router.js";
import { shell } from "./shell/shell.js";
import { signInPage } from "./shell/sign-in.js";
import { messageOf } from "./ui/parts.js";
import { choose, chosen } from "./ui/view.js";

const HEARTBEAT_MILLIS = 5000;

/** @param {Node[]} nodes */
const show = (...nodes) => document.getElementById("app")?.replaceChildren(...nodes);

function enter() {
  const main = document.createElement("main");
  show(...shell(main));
  route(main);
  // A page that reads nothing more must still learn that the ledger is gone, or that the key has ended.
  repeat(HEARTBEAT_MILLIS, new AbortController().signal, () =>
    identify({ signal: AbortSignal.timeout(2 * HEARTBEAT_MILLIS) }),
  );
}

/** Signs in with a link's browser token. A key lasts too long to be put in a link, and is not taken. */
function takeToken() {
  const token = chosen("token");
  if (token === undefined) return false;
  choose("token", null);
  if (/^clt_[!-~]+$/.test(token)) storeKey(token);
  return true;
}

takeToken();
addEventListener("hashchange", () => {
  if (takeToken()) location.reload();
});

if (storedKey() === null) {
  const reason = takeDropReason();
  show(signInPage(enter, reason && `You were signed out. ${messageOf(reason)}`));
} else {
  identify().then(enter, (/** @type {unknown} */ error) => {
    show(signInPage(enter, messageOf(error)));
  });
}
