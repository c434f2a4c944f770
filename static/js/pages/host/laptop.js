// What a host would otherwise need a terminal for.
import { Button } from "../../shared/button.js";
import { Confirm } from "../../shared/controls.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { askLaptop, stopLaptop, useLaptop } from "./asking-laptop.js";
import { WiFiForm } from "./wi-fi.js";

/** A long path breaks between its folders. @param {string} path */
const inFolders = (path) => path.split(/(?=[/\\])/).map((part) => html`${part}<wbr />`);

export function LaptopTab() {
  const laptop = useLaptop();
  return html`<${WiFiForm} />
    <div class="stack">
      <h3>${t("Where your nights are saved")}</h3>
      <p class="data-folder">${laptop && inFolders(laptop.folder)}</p>
      <${Button} onClick=${() => askLaptop("/folder", {})}>${t("Show the folder")}<//>
      <${Confirm}
        question=${t("Every phone and TV will stop too. Every game is saved.")}
        yes=${t("Yes, stop")}
        act=${stopLaptop}
      >
        ${t("Stop Liars Night")}
      <//>
    </div>`;
}
