// Follows the TV's frames, and decides when the narrator speaks and what music is played.
import { setMood } from "../../../shared/art/mixer.js";
import { isSpeaking, onSpeaking } from "../../../shared/art/speech.js";
import { cue, listenForCues } from "../../../shared/narrating.js";
import { ending, news, remark } from "../../../shared/remarks.js";
import { link } from "../../shell/app.js";
import { isPlaying } from "../../shell/room.js";
import { chosenOptions } from "../../shell/starting.js";
import { lineFor, turnTo } from "./script.js";

/** @import { Moments, Remarks, Scene, Sight } from "../../../shared/remarks.js" */
/** @import { Frame, Player } from "../../../shared/types" */
/** @import { Cue } from "./script.js" */
/** @typedef {() => void} CallOff */

/** He lets a card land and its sound die away. */
const BREATH_MS = 800;
/** Time for a regular to be known, and greeted as one. */
const GREETING_MS = 1500;
const HURRY_ONE_MS = 25000;
const HURRY_MANY_MS = 45000;

/** For a game that has none of its own. @type {Moments} */
export const PLAIN_MOMENTS = {
  slides: () => [],
  scene: (sight) => (sight.result ? ending(sight) : { key: "playing", mood: "thinking" }),
};

/** @param {number} ms @param {() => CallOff | void} then @returns {CallOff} */
function later(ms, then) {
  /** @type {CallOff | void} */
  let callOff;
  const timer = setTimeout(() => (callOff = then()), ms);
  return () => {
    clearTimeout(timer);
    if (callOff) callOff();
  };
}

/** The evening's screens cue their own lines. @param {Frame["room"]} room @returns {Scene} */
const betweenGames = ({ evening }) => ({
  key: "lobby",
  mood: evening && evening.stage === "finale" ? "finale" : "lobby",
});

export class Watcher {
  /** @param {import("./speaker.js").Speaker} speaker */
  constructor(speaker) {
    this._speaker = speaker;
    /** @type {Map<string, { key: string, callOff: CallOff | void }>} */
    this._errands = new Map();
    /** @type {Sight} */
    this._sight = { view: null, story: [], seats: [], young: [], result: null };
    /** @type {Set<string> | null} Null until the first scene, which is no news after a reload. */
    this._scenes = null;
    /** @type {string[] | null} */
    this._present = null;
    /** @type {Set<unknown>} */
    this._greeted = new Set();
    this._match = -1;
    /** @type {Scene} */
    this._scene = { key: "", mood: null };
    this._isInSuspense = false;
    this._stopListening = onSpeaking(() => this._settle());
  }

  /** @param {Frame} frame @param {Moments | null} moments null while the game is on its way */
  see(frame, moments) {
    const { game, room, match } = frame;
    turnTo(room.code, match);
    if (match !== this._match) {
      this._sight.story = [];
      if (this._scenes) this._scenes.clear();
    }
    this._match = match;
    this._sight = sightOf(frame, this._sight.story);
    this._greet(room.players, isPlaying(frame));

    if (!game && room.intro === null) this._stage(betweenGames(room));
    else if (!moments) this._keep("scene", "", () => {});
    else if (game) this._stage(moments.scene(this._sight), room.paused && !frame.result);
    else this._explain(moments.slides(chosenOptions(room))[room.intro || 0]);
    this._hurry(isPlaying(frame) && !room.paused && !this._scene.isReading);
    this._settle();
  }

  /** Take other screens' cues. */
  listen() {
    listenForCues((heard) => {
      // A screen's effects run before his own, so its cue may be for a frame that he has yet to see.
      if (link.frame) turnTo(link.frame.room.code, link.frame.match);
      if (heard.moment.endsWith("_returns")) this._greeted.add(heard.params.name);
      this._speaker.offer(heard);
    });
  }

  stop() {
    this._errands.forEach(({ callOff }) => callOff && callOff());
    this._stopListening();
    listenForCues(null);
    this._speaker.stop();
    setMood(null);
  }

  /**
   * Begin an errand when its key changes, and call off the one before.
   * @param {string} name
   * @param {string} key
   * @param {() => CallOff | void} begin
   */
  _keep(name, key, begin) {
    const old = this._errands.get(name);
    if (old && old.key === key) return;
    if (old && old.callOff) old.callOff();
    this._errands.set(name, { key, callOff: begin() });
  }

  _settle() {
    this._speaker.setReading(Boolean(this._scene.isReading) || isSpeaking());
    setMood(this._isInSuspense ? "suspense" : this._scene.mood);
  }

  /** @param {Scene} scene @param {boolean} [isPaused] */
  _stage(scene, isPaused) {
    /** @type {Scene} */
    const pause = { key: `pause in ${scene.key}`, mood: null, remarks: [remark("paused")] };
    const {
      key,
      suspense = 0,
      remarks = [],
      afterthought,
    } = (this._scene = isPaused ? pause : scene);
    const isNews = this._scenes !== null && !this._scenes.has(key);
    this._scenes = (this._scenes || new Set()).add(key);
    this._keep("scene", `${this._match} ${key}`, () => {
      this._isInSuspense = isNews && suspense > 0;
      if (!isNews) return undefined;
      return later(suspense + BREATH_MS, () => {
        this._isInSuspense = false;
        this._settle();
        const withdrawals = [this._make(remarks), this._make([afterthought])];
        return () => withdrawals.forEach((withdraw) => withdraw && withdraw());
      });
    });
  }

  /** @param {string | undefined} moment */
  _explain(moment) {
    this._scene = { key: "slide", mood: "lobby" };
    this._scenes = this._scenes || new Set();
    this._keep("scene", `slide ${moment}`, () => {
      this._isInSuspense = false;
      if (!moment) return undefined;
      const withdraw = cue(moment);
      return () => {
        withdraw();
        this._speaker.cutShort(moment);
      };
    });
  }

  /** @param {Player[]} players @param {boolean} isLate */
  _greet(players, isLate) {
    const before = this._present;
    this._present = players.map(({ id }) => id);
    const guest = before && players.filter(({ id }) => !before.includes(id)).pop();
    if (!guest) return;
    let moment = players.length === 1 ? "first_arrival" : "arrival";
    if (guest.bot) moment = "bot_arrives";
    else if (isLate) moment = "latecomer";
    // When a crowd comes in at once, he greets whoever he is free for.
    this._keep("greeting", guest.id, () =>
      later(GREETING_MS, () => {
        const isFree = this._speaker.quietFor > 0 && !this._isInSuspense;
        if (isFree && !this._greeted.has(guest.name)) cue(moment, { name: guest.name });
      }),
    );
  }

  /** A seat is not `awaited` when that is a secret. @param {boolean} mayHurry */
  _hurry(mayHurry) {
    const { seats, young, story } = this._sight;
    const awaited = [...seats.keys()].filter((seat) => seats[seat].awaited && !seats[seat].bot);
    const isExcused = (/** @type {number} */ seat) => seats[seat].away || young.includes(seat);
    const slow = mayHurry && !awaited.some(isExcused) ? awaited : [];
    const told = story.length && story[story.length - 1].n;
    this._keep("hurry", `${this._match} ${this._scene.key} ${told} ${slow}`, () => {
      if (slow.length > 1) return later(HURRY_MANY_MS, () => this._make([news("hurry_all")]));
      if (slow.length) return later(HURRY_ONE_MS, () => this._make([remark("hurry", slow[0])]));
      return undefined;
    });
  }

  /** Cue the first remark that he has a line for, and has been quiet enough for. @param {Remarks} remarks */
  _make(remarks) {
    for (const each of remarks) {
      if (!each || each.quiet > this._speaker.quietFor) continue;
      const seat = each.seat === undefined ? null : this._sight.seats[each.seat];
      /** @type {Cue["params"]} */
      const params = seat ? { name: nameOf(seat) } : {};
      if (lineFor({ moment: each.moment, params })) return cue(each.moment, params);
    }
    return undefined;
  }
}

/** His lines speak to one person, so he addresses a team by the first of it. @param {Sight["seats"][number]} seat */
const nameOf = ({ name, players }) => (players.length > 1 ? name.split(" & ")[0] : name);

/** @param {Frame} frame @param {Sight["story"]} earlier a frame has only the latest lines @returns {Sight} */
function sightOf({ view, story, seats, result, room }, earlier) {
  const children = room.players.filter((player) => player.young).map(({ id }) => id);
  const young = [...seats.keys()].filter((seat) =>
    seats[seat].players.some((id) => children.includes(id)),
  );
  const older = earlier.filter(({ n }) => story.length > 0 && n < story[0].n);
  return { view, story: [...older, ...story], seats, young, result };
}
