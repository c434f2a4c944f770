// The night's picture on a phone. An iPhone adds it to its photos only from a long press.
import { Button } from "../../shared/button.js";
import { download } from "../../shared/download.js";
import { html, useEffect, useState } from "../../shared/html.js";
import { language, t } from "../../shared/words.js";
import { drawPicture, FILE_NAME } from "./picture.js";

/** @param {{ night: import("../../shared/types").Night }} props */
export function Keepsake({ night }) {
  const [drawn, setDrawn] = useState(/** @type {{ file: Blob, url: string } | null} */ (null));
  useEffect(() => {
    let isWanted = true;
    drawPicture(night).then((file) => {
      if (isWanted) setDrawn({ file, url: URL.createObjectURL(file) });
    });
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(night), language()]);
  useEffect(() => (drawn ? () => URL.revokeObjectURL(drawn.url) : undefined), [drawn]);
  if (!drawn) return null;
  return html`<div class="stack centred finale-keepsake rise">
    <${Button} look="primary" icon="download" onClick=${() => download(drawn.file, FILE_NAME)}>
      ${t("Save the picture")}
    <//>
    <p class="soft small">${t("Or press and hold it, to add it to your photos.")}</p>
    <img
      src=${drawn.url}
      alt=${t("The night's podium, scores and awards. The scoreboard has them in words.")}
    />
  </div>`;
}
