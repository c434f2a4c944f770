// The host's rulings, on the host screen and the host's phone.
import { Button, Tile } from "../../shared/button.js";
import { html, useState } from "../../shared/html.js";
import { Sheet } from "../../shared/sheet.js";
import { t } from "../../shared/words.js";

/** @import { TalesTable, View } from "./types" */

/** @param {{ table: TalesTable }} props */
export function Rulings({ table }) {
  const { view } = table;
  if (!table.frame.me.host || view.phase === "over") return null;
  const { round, answers } = strikable(view);
  const isWaiting = view.phase === "checking" || !view.is_timed;
  const skip = () => table.enter("skip", { step: view.step });
  return html`${answers.length > 0 && html`<${Strike} key=${round} ...${{ table, round, answers }} />`}
  ${isWaiting && html`<${Button} look="quiet" onClick=${skip}>${t("Move on")}<//>`}`;
}

/** Whatever the TV is showing, or may yet. @param {View} view */
function strikable({ phase, story, answers, favourite }) {
  if (phase !== "writing") return { round: story.round, answers };
  if (!favourite) return { round: 0, answers: [] };
  const { id, said } = favourite.lie;
  return { round: favourite.story.round, answers: [{ id, text: said, is_struck: false }] };
}

/** @param {{ table: TalesTable, round: number, answers: View["answers"] }} props */
function Strike({ table, round, answers }) {
  const [isOpen, setOpen] = useState(false);
  /** @param {boolean} isHeld */
  const hold = (isHeld) => {
    setOpen(isHeld);
    table.enter("hold", { is_held: isHeld });
  };
  const tiles = answers.map(
    ({ id, text, is_struck: isStruck }) =>
      html`<${Tile}
        key=${id}
        chosen=${isStruck}
        onClick=${() => table.enter("strike", { round, answer: id, is_struck: !isStruck })}
      >
        <bdi>${text}</bdi>
      <//>`,
  );
  return html`<${Button} look="quiet" onClick=${() => hold(true)}>${t("Hide a rude lie")}<//> ${
      isOpen &&
      html`<${Sheet}
        title=${t("Hide a rude lie")}
        class="tales-strike"
        onClose=${() => hold(false)}
      >
        <p class="soft">
          ${t("Tap a lie, and it stays off the TV and scores nothing. The truth is here too, but tapping it does nothing.")}
        </p>
        <div class="tales-answers">${tiles}</div>
        <${Button} look="primary wide" onClick=${() => hold(false)}>${t("Done")}<//>
      <//>`
    }`;
}
