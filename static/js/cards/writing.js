// Adding, changing, deleting and undoing: the same for the host's decks and for a guest's own cards.
import { Icon } from "../shared/art/icon.js";
import { Button } from "../shared/button.js";
import { html, useEffect, useRef, useState } from "../shared/html.js";
import { t } from "../shared/words.js";
import { CardFace } from "./card-face.js";
import { NEW, newKey, useDrafts } from "./drafts.js";
import { CardForm } from "./form.js";
import { json, useAsking } from "./requests.js";

/**
 * @import { Draft } from "./drafts.js"
 * @import { Entry, Page } from "./told"
 * @typedef {{ key: string, was: Entry | null, news: string }} Step
 * @typedef {ReturnType<typeof useCards>} Cards
 */

const NOTHING = { statement: "", truth: null, blurb: "", gap: "" };

/**
 * A page of cards, and the steps that can be undone. Only this screen remembers those, since the
 * laptop keeps no trace of old words.
 * @param {import("./requests.js").Room} room
 * @param {string} path
 * @param {string} [query]
 */
export function useCards(room, path, query = "") {
  const asking = useAsking();
  const [shown, setShown] = useState(
    /** @type {(Page & { name: string, prompt: string }) | null} */ (null),
  );
  const [steps, setSteps] = useState(/** @type {Step[]} */ ([]));
  const latest = useRef({ query, n: 0 });
  latest.current.query = query;

  async function load() {
    const mine = ++latest.current.n;
    const answer = await asking.look(path + latest.current.query);
    if (answer && mine === latest.current.n) setShown(answer);
  }
  useEffect(() => void load(), [path, query, room.appeal && room.appeal.cards]);

  /** @param {string} key @param {object | null} card null deletes it */
  async function put(key, card) {
    const init = card ? json("PUT", card) : { method: "DELETE" };
    return Boolean(await asking.attempt(`${path}/${key}`, init, load));
  }

  return {
    ...asking,
    shown,
    load,
    last: steps[steps.length - 1],
    /** @param {Step} step @param {object | null} card */
    async change(step, card) {
      const isDone = await put(step.key, card);
      if (isDone) setSteps((before) => [...before, step]);
      return isDone;
    },
    /** @param {Step} step */
    async undo(step) {
      if (await put(step.key, step.was))
        setSteps((before) => before.filter((each) => each !== step));
    },
    /** @param {Entry} card @returns {Promise<Entry | null>} with its answer */
    async whole(card) {
      if (card.truth !== null) return card;
      const answer = await asking.attempt(`${path}/${card.key}`);
      return answer && answer.card;
    },
  };
}

/**
 * @param {object} props
 * @param {Cards} props.cards
 * @param {string} props.owner whose drafts these are
 * @param {boolean} props.hasAnswers
 * @param {boolean} [props.startsWriting]
 * @param {boolean} [props.isFull]
 * @param {() => void} [props.onAdded]
 * @param {any} [props.tools] beside the button that adds a card
 * @param {any} [props.above] the list
 * @param {any} [props.children] below it
 */
export function Writing({ cards, owner, hasAnswers, startsWriting, isFull, ...around }) {
  const [drafts, keep] = useDrafts(owner);
  const blank = () => ({ slot: NEW, key: newKey(), was: /** @type {Entry | null} */ (null) });
  const [open, setOpen] = useState(() => (startsWriting ? blank() : null));
  const addButton = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {typeof open} next */
  const turnTo = (next) => {
    cards.clearProblem();
    setOpen(next);
  };
  // The form that had the focus has gone.
  useEffect(() => {
    const sheet = !open && addButton.current && addButton.current.closest("[role=dialog]");
    if (sheet instanceof HTMLElement && document.activeElement === document.body) sheet.focus();
  }, [open]);

  if (open) {
    const { slot, key, was } = open;
    const { statement, truth, blurb, gap } = was || NOTHING;
    /** @param {Draft | null} card @param {string} news */
    const finish = async (card, news) => {
      const signed = card && { ...card, writer: was ? was.writer : "" };
      if (!(await cards.change({ key: card ? card.key : key, was, news }, signed))) return;
      keep(slot, null);
      setOpen(null);
      if (!was && around.onAdded) around.onAdded();
    };
    const discard = () => {
      keep(slot, null);
      turnTo(null);
    };
    return html`<${CardForm}
      draft=${drafts[slot] || { key, statement, truth, blurb, gap }}
      keep=${(/** @type {Draft} */ draft) => keep(slot, draft)}
      save=${(/** @type {Draft} */ card) => finish(card, was ? t("Card changed.") : t("Card added."))}
      onBack=${() => turnTo(null)}
      problem=${cards.problem}
      isBusy=${cards.isBusy}
    >
      ${
        (was || drafts[slot]) &&
        html`<div class="wrap centred">
          ${drafts[slot] && html`<${Button} look="quiet" onClick=${discard}>${t("Discard what I typed")}<//>`}
          ${
            was &&
            html`<${Button}
              look="danger"
              disabled=${cards.isBusy}
              onClick=${() => finish(null, t("Card deleted."))}
            >
              ${t("Delete the card")}
            <//>`
          }
        </div>`
      }
    <//>`;
  }

  /** @param {Entry} card */
  async function openCard(card) {
    const was = await cards.whole(card);
    if (was) turnTo({ slot: card.key, key: card.key, was });
  }
  const { last, shown } = cards;
  return html`<div class="deck-tools" ref=${addButton}>
      <${Button}
        look="primary"
        icon="plus"
        disabled=${isFull && !drafts[NEW]}
        onClick=${() => turnTo(blank())}
      >
        ${drafts[NEW] ? t("Finish your card") : t("Add a card")}
      <//>
      ${around.tools}
    </div>
    ${
      last &&
      html`<div class="notice spread card-undo">
        <p role="status">${last.news}</p>
        <${Button} icon="undo" disabled=${cards.isBusy} onClick=${() => cards.undo(last)}>
          ${t("Undo")}
        <//>
      </div>`
    }
    ${cards.problem && html`<p class="notice warn" role="alert">${cards.problem}</p>`}
    ${around.above}
    ${
      shown &&
      shown.found > 0 &&
      html`<ul class="deck-cards card-rows" key=${shown.page} aria-label=${t("Cards")}>
        ${shown.cards.map(
          (card) =>
            html`<li key=${card.key}>
              <button type="button" onClick=${() => openCard(card)}>
                <span class="card-row">
                  <${CardFace}
                    card=${card}
                    isCovered=${!hasAnswers}
                    note=${drafts[card.key] && t("Changes not saved")}
                  />
                  <${Icon} name="pencil" />
                </span>
              </button>
            </li>`,
        )}
      </ul>`
    }
    ${around.children}`;
}
