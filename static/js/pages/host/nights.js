// Saved nights: go on with one, start a new one, or delete.
import { Button } from "../../shared/button.js";
import { html, useState } from "../../shared/html.js";
import { Sheet } from "../../shared/sheet.js";
import { listOf, locale, t } from "../../shared/words.js";
import { request } from "../shell/app.js";
import { usePaging } from "../shell/paging.js";
import { gameCalled } from "../shell/room.js";
import { hostKey } from "./opening.js";

/** @typedef {{ room: string, saved: number, names: string[], game: string | null, damaged: boolean }} SavedNight */

export const styles = ["js/pages/host/host.css"];

const PER_PAGE = 3;

/** @param {SavedNight} night */
function describe({ room, saved, game, damaged }) {
  if (damaged) return t("Room {code} is damaged and cannot be opened.", { code: room });
  const when = new Date(saved * 1000).toLocaleString(locale(), {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });
  const unfinished = game && gameCalled(game);
  return unfinished
    ? t("{when}, in the middle of {game}", { when, game: t(unfinished.title) })
    : when;
}

/**
 * @param {object} props
 * @param {SavedNight[]} props.nights newest first
 * @param {(how: "create" | "reopen", body?: object) => void} props.open
 * @param {() => void} props.look asks for the list again
 */
export function Nights({ nights, open, look }) {
  const [shown, turn] = usePaging(nights, PER_PAGE);
  const [doomed, setDoomed] = useState("");
  const remove = async () => {
    setDoomed("");
    await request("delete_night", { room: doomed, key: hostKey() });
    look();
  };
  return html`<ul class="nights stack" aria-label=${t("Saved nights")}>
      ${shown.map(
        (night) =>
          html`<li key=${night.room} class="panel spread">
            <div>
              <h2 class="name">${night.damaged ? night.room : listOf(night.names)}</h2>
              <p class="soft">${describe(night)}</p>
            </div>
            ${
              !night.damaged &&
              html`<${Button}
                look=${night === nights[0] ? "primary" : ""}
                onClick=${() => open("reopen", { room: night.room })}
              >
                ${t("Carry on")}
              <//>`
            }
            <${Button} look="quiet" onClick=${() => setDoomed(night.room)}>${t("Delete")}<//>
          </li>`,
      )}
    </ul>
    <div class="row">
      <${Button} icon="plus" onClick=${() => open("create")}>${t("Start a new night")}<//>
      ${turn && html`<${Button} look="quiet" onClick=${turn}>${t("More nights")}<//>`}
    </div>
    ${
      doomed &&
      html`<${Sheet} title=${t("Room {code}", { code: doomed })} onClose=${() => setDoomed("")}>
        <p>${t("Delete this night, its games and its scores? This cannot be undone.")}</p>
        <div class="row centred">
          <${Button} onClick=${() => setDoomed("")}>${t("Cancel")}<//>
          <${Button} look="danger" onClick=${remove}>${t("Yes, delete")}<//>
        </div>
      <//>`
    }`;
}
