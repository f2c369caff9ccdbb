import { storedKey } from "./ledger/key.js";
import { resume } from "./ledger/session.js";
import { route } from "./shell/router.js";
import { shell } from "./shell/shell.js";
import { signInPage } from "./shell/sign-in.js";
import { messageOf } from "./ui/parts.js";

/** @param {Node[]} nodes */
const show = (...nodes) => document.getElementById("app")?.replaceChildren(...nodes);

function enter() {
  const main = document.createElement("main");
  show(...shell(main));
  route(main);
}

if (storedKey() === null) {
  show(signInPage(enter));
} else {
  resume().then(enter, (/** @type {unknown} */ error) => {
    show(signInPage(enter, messageOf(error)));
  });
}
