import { Answer, Ask, Covered, Waiting } from "../../../shared/ask.js";
import { Tile } from "../../../shared/button.js";
import { Hint } from "../../../shared/hint.js";
import { html } from "../../../shared/html.js";
import { useDraft } from "../../../shared/storage.js";
import { t } from "../../../shared/words.js";
import { ApplaudAny, mineOf, Tale, useLastSecond, Yours } from "./parts.js";

/** @import { Turn } from "../types" */

/** It takes two taps, since the ballot can arrive under a thumb that was applauding. @param {Turn} turn */
export function Picking(turn) {
  const { table, view, seat, prompt } = turn;
  const { round } = view.story;
  const mine = mineOf(turn);
  const [answer, choose] = useDraft(
    `${table.id}/pick/${round}/${seat}`,
    /** @type {number | null} */ (null),
  );
  useLastSecond(turn, () => {
    if (view.phase === "picking" && prompt && answer !== null) table.act(prompt, { answer });
  });

  if (view.phase === "checking") {
    return html`<${Ask}
      title=${t("The host is checking the lies")}
      buttons=${seat === view.turner && prompt && html`<${Answer} turn=${turn}>${t("Next")}<//>`}
    >
      <${Tale} view=${view} />
    <//>`;
  }
  if (!mine) {
    return html`<${Waiting} table=${table} title=${t("The table is picking")}>
      <${Tale} view=${view} />
    <//>`;
  }
  if (table.hidden) return html`<${Covered} />`;
  const ballot = mine.ballot.map((id) => view.answers[id]);
  if (mine.picked !== null) {
    return html`<${Waiting} table=${table} title=${t("Your pick is in")}>
      <${Tale} view=${view} said=${view.answers[mine.picked].text} />
      <${ApplaudAny}
        turn=${turn}
        title=${t("Applaud the funny ones")}
        round=${round}
        answers=${ballot}
      />
    <//>`;
  }
  return html`<${Ask}
    title=${t("Which one is true?")}
    buttons=${html`<${Answer} turn=${turn} values=${{ answer }} disabled=${answer === null}>
      ${t("I believe this one")}
    <//>`}
  >
    <${Yours} ...${turn} />
    <${Tale} view=${view} />
    <div class="tales-answers" lang=${view.language}>
      ${ballot.map(
        ({ id, text }) =>
          html`<${Tile} chosen=${id === answer} onClick=${() => choose(id)}><bdi>${text}</bdi><//>`,
      )}
    </div>
    <${Hint} name="tales-pick">
      ${t("The truth is worth {points}. Lists differ: yours leaves out lies that you wrote or looked at.", { points: view.truth_points })}
    <//>
  <//>`;
}
