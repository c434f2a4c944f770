// The host screen before it has a room. On a first night, nobody sees it.
import { Logo } from "../art/logo.js";
import { openNight, resumeTonight } from "../host/opening.js";
import { facts } from "../shared/facts.js";
import { html, useLayoutEffect, useState } from "../shared/html.js";
import { t } from "../shared/words.js";
import { explain, link } from "../shell/app.js";
import { Button, Lazy } from "../shell/parts.js";

/** @import { SavedNight } from "../host/nights.js" */

export function HostDoor() {
  const [nights, setNights] = useState(/** @type {SavedNight[] | null} */ (null));
  const [refusal, setRefusal] = useState(link.refused);
  const [key, setKey] = useState("");

  /** @type {(how: "create" | "reopen", body?: object) => Promise<void>} */
  const open = async (how, body) => {
    const ack = await openNight(how, body);
    if (!ack.ok) setRefusal(ack.error);
  };

  const look = async () => {
    const ack = facts.is_laptop ? await link.send("nights") : null;
    /** @type {SavedNight[]} */
    const all = ack && ack.ok ? ack.nights : [];
    const saved = all.filter((night) => night.damaged || night.names.length);
    if (!saved.length && !facts.needs_key) await open("create");
    if (!link.frame) setNights(saved);
  };

  useLayoutEffect(() => {
    if (link.closed || link.refused) look();
    else resumeTonight().then((isIn) => (isIn ? undefined : look()));
  }, []);

  /** @param {Event} event */
  const submitKey = (event) => {
    event.preventDefault();
    open("create", { key: key.trim() });
  };
  const keyForm = html`<form class="panel framed stack key-form" onSubmit=${submitKey}>
    <label class="field">
      <span>${t("Host key")}</span>
      <input
        type="password"
        required
        autofocus
        value=${key}
        onInput=${(/** @type {any} */ event) => setKey(event.target.value)}
      />
    </label>
    <p class="soft">${t("It is in the file “host-key”, in the server's data folder.")}</p>
    <${Button} type="submit" look="primary">${t("Open a room")}<//>
  </form>`;

  return html`<main class="tv-door stack centred">
    <h1><${Logo} size="18rem" /></h1>
    ${
      nights &&
      (nights.length
        ? html`<${Lazy}
            from="host/nights"
            part="Nights"
            nights=${nights}
            open=${open}
            look=${look}
          />`
        : html`${facts.needs_key && keyForm}
            <p class="row">
              <a class="button" href="/join">${t("Join as a player")}</a>
              <a class="button" href="/tv">${t("Use this screen as a TV")}</a>
            </p>`)
    }
    <p class="trouble" role="alert">${refusal && explain(refusal)}</p>
  </main>`;
}
