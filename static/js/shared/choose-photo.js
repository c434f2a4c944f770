// Taking or choosing a photograph. It is a file input, since a camera stream needs a secure origin.
import { Button } from "./button.js";
import { html, useEffect, useRef, useState } from "./html.js";
import { authorization } from "./photos.js";
import { useScreen } from "./screen.js";
import { t, words } from "./words.js";

/** As in companion/pictures/limits.py. A browser hears no refusal until it has sent it all. */
const FILE_MEGABYTES = 20;

/** @import { Problem } from "./requests.js" */
/** @typedef {{ file: File, url: string, shape: number }} Chosen `shape` is width over height. */

const TOO_BIG = {
  key: words("That file is bigger than {most} MB. Choose a smaller picture."),
  params: { most: FILE_MEGABYTES },
};
const LOST = { key: words("That did not get through. Please try again.") };

/**
 * Null if this browser cannot show it, as most cannot show HEIC. The laptop may still read it.
 * @param {File} file
 * @returns {Promise<Chosen | null>}
 */
const preview = (file) =>
  new Promise((resolve) => {
    const [image, url] = [new Image(), URL.createObjectURL(file)];
    image.onload = () => resolve({ file, url, shape: image.naturalWidth / image.naturalHeight });
    image.onerror = () => {
      URL.revokeObjectURL(url);
      resolve(null);
    };
    image.src = url;
  });

/**
 * A button that takes or chooses a photograph, lets it be cropped, and posts it.
 * @param {object} props
 * @param {string} props.to the route, which calls `uploaded()`
 * @param {(answer: any) => void} [props.onDone] gets the route's answer
 * @param {string} [props.label]
 * @param {string} [props.look] the button's
 * @param {string | null} [props.character] whose frame it will have, if it is a portrait
 */
export function ChoosePhoto({ to, onDone, label, look, character }) {
  const cropping = useScreen("js/shared/crop-photo.js");
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const upload = useRef(/** @type {XMLHttpRequest | null} */ (null));
  const done = useRef(onDone);
  done.current = onDone;
  const [chosen, setChosen] = useState(/** @type {Chosen | null} */ (null));
  const [sent, setSent] = useState(/** @type {number | null} */ (null));
  const [problem, setProblem] = useState(/** @type {Problem | null} */ (null));
  useEffect(() => () => chosen && URL.revokeObjectURL(chosen.url), [chosen]);

  /** `fetch` cannot tell how much has gone. @param {File} file @param {number[]} [crop] */
  function send(file, crop) {
    if (upload.current) return;
    const request = (upload.current = new XMLHttpRequest());
    request.open("POST", crop ? `${to}${to.includes("?") ? "&" : "?"}crop=${crop}` : to);
    request.setRequestHeader("Authorization", authorization());
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => setSent(total ? loaded / total : 0);
    request.onloadend = () => {
      if (upload.current !== request) return;
      const answer = request.response || { ok: false, error: LOST };
      upload.current = null;
      setSent(null);
      if (!answer.ok) return setProblem(answer.error);
      setChosen(null);
      if (done.current) done.current(answer);
    };
    setProblem(null);
    setSent(0);
    request.send(file);
  }

  function cancel() {
    const request = upload.current;
    upload.current = null;
    if (request) request.abort();
    setSent(null);
    setChosen(null);
    setProblem(null);
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function choose({ target }) {
    const file = target.files && target.files[0];
    if (!file) return;
    target.value = ""; // So that the same file can be chosen again.
    cancel();
    if (file.size > FILE_MEGABYTES * 2 ** 20) return setProblem(TOO_BIG);
    const shown = await preview(file);
    if (shown) setChosen(shown);
    else send(file);
  }

  const news = html`${
    sent !== null &&
    html`<label class="photo-progress small">
      ${sent < 1 ? t("Sending…") : t("Framing…")}<progress value=${sent} />
    </label>`
  }
  ${problem && html`<p class="notice warn" role="alert">${t(problem.key, problem.params)}</p>`}`;

  return html`<div class="stack choose-photo">
    <${Button} icon="camera" look=${look} onClick=${() => input.current && input.current.click()}>
      ${label || t("Take or choose a photo")}
    <//>
    <input type="file" accept="image/*,.heic,.heif" hidden ref=${input} onChange=${choose} />
    ${
      chosen && cropping
        ? html`<${cropping.CropPhoto}
            key=${chosen.url}
            ...${{ chosen, character, cancel }}
            isBusy=${sent !== null}
            use=${(/** @type {number[]} */ crop) => send(chosen.file, crop)}
            >${news}<//
          >`
        : news
    }
  </div>`;
}
