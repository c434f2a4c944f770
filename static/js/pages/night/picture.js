// The night as one picture, drawn on a canvas and saved as a PNG.
import { paintAvatar } from "../../shared/art/paint-avatar.js";
import { pictureUrl } from "../../shared/art/picture.js";
import { download } from "../../shared/download.js";
import { locale, t, tn } from "../../shared/words.js";
import { plot } from "./chart.js";
import { awardsOf, formula, lieOf, tieRules } from "./honours.js";

/** @import { Night } from "../../shared/types" */
/** @import { Standing } from "../../link/told" */
/** @typedef {CanvasRenderingContext2D} Pen */

const WIDTH = 1080;
const LEFT = 100;
const RIGHT = WIDTH - LEFT;
const HEAD = 400;
const ROW = 84;
const CHART = 420;
const AWARD = 130;
const FOOT = 160;
const PODIUM = 520;
const QUOTE = { size: 36, line: 48, around: 190 };
const ONE_COLUMN = 12;
/** An iPhone's canvas holds only so much. */
const MOST_ROWS = 64;

export const FILE_NAME = "liars-night.png";

/** @param {string} name of a design token */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @type {(pen: Pen, name: string, x: number, y: number, width: number, height?: number) => Promise<void>} */
const paste = (pen, name, x, y, width, height = width) =>
  new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(pen.drawImage(image, x, y, width, height));
    // The scores are worth keeping even without a portrait.
    image.onerror = () => resolve();
    image.src = pictureUrl(name);
  });

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {[x: number, y: number, room: number]} place
 * @param {{ size: number, colour?: string, align?: CanvasTextAlign, face?: string }} look
 */
function write(
  pen,
  text,
  [x, y, room],
  { size, colour = "text", align = "left", face = "display" },
) {
  /** @param {number} px */
  const font = (px) => `${face === "display" ? 700 : 400} ${px}px ${token(`font-${face}`)}`;
  pen.font = font(size);
  // Left to itself, a canvas would squash the letters to fit.
  pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
  pen.fillStyle = token(colour);
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.fillText(text, x, y);
}

/** @type {(pen: Pen, dots: number[][], colour: string, width: number) => void} */
function stroke(pen, dots, colour, width) {
  pen.strokeStyle = token(colour);
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.beginPath();
  dots.forEach(([x, y]) => pen.lineTo(x, y));
  pen.stroke();
}

/** @param {Pen} pen @param {Night} night @param {number} height */
function drawFrame(pen, night, height) {
  pen.fillStyle = token("ground");
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = token("brass");
  for (const [inset, width] of [
    [30, 6],
    [46, 2],
  ]) {
    pen.lineWidth = width;
    pen.strokeRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset);
  }
  const date = new Date().toLocaleDateString(locale(), {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  const line = tn("{date}: {count} game", "{date}: {count} games", night.games.length, { date });
  write(pen, line, [WIDTH / 2, 350, RIGHT - LEFT], { size: 36, colour: "brass", align: "center" });
  [formula(), tieRules(night)].forEach((rule, line) =>
    write(pen, rule, [WIDTH / 2, height - 120 + 32 * line, RIGHT - LEFT], {
      size: 21,
      colour: "text-soft",
      align: "center",
      face: "body",
    }),
  );
  return paste(pen, "logo", WIDTH / 2 - 240, 76, 480, 240);
}

/** Nobody while a place on it is shared, as it may be before the finale. @param {Night} night */
function podiumOf({ players }) {
  const top = players.filter(({ place, points }) => place && place <= 3 && points);
  return top.every(({ place }, nth) => place === nth + 1) ? top : [];
}

/** @param {Pen} pen @param {Standing[]} podium */
const drawPodium = (pen, podium) =>
  podium.map((who, nth) => {
    const width = (RIGHT - LEFT) / 3;
    const middle = WIDTH / 2 + [0, -width, width][nth];
    const [height, size] = [200 - 45 * nth, nth ? 170 : 210];
    const top = HEAD + PODIUM - 30 - height;
    pen.fillStyle = token(["brass-bright", "butler", "inspector"][nth]);
    pen.fillRect(middle - width / 2 + 4, top, width - 8, height);
    const align = "center";
    write(pen, who.name, [middle, top - 28, width - 20], { size: 40, align });
    write(pen, String(who.place), [middle, top + height / 2 + 10, width], {
      size: 84,
      colour: "ink",
      align,
    });
    return paintAvatar(pen, who, middle - size / 2, top - 66 - size, size);
  });

/** A long table goes in two columns. @param {Night} night */
function tableOf({ players }) {
  const rows = players.slice(0, MOST_ROWS);
  const columns = rows.length > ONE_COLUMN ? 2 : 1;
  const scale = columns > 1 ? 0.64 : 1;
  return { rows, columns, scale, down: Math.ceil(rows.length / columns) };
}

/** @param {Pen} pen @param {Night} night @param {number} top */
function drawStandings(pen, night, top) {
  const { rows, columns, scale, down } = tableOf(night);
  const width = (RIGHT - LEFT - 56 * (columns - 1)) / columns;
  return rows.map((who, nth) => {
    const left = nth < down ? LEFT : RIGHT - width;
    const right = left + width;
    const y = top + ((nth % down) + 0.5) * ROW * scale;
    const look = { size: 44 * scale, colour: who.place === 1 ? "brass-bright" : "text" };
    const rule = [left, right].map((x) => [x, y + (ROW * scale) / 2]);
    const line = y + 6 * scale;
    stroke(pen, rule, "line", 2);
    write(pen, String(who.place || "–"), [left + 50 * scale, line, 60], {
      ...look,
      align: "right",
    });
    write(pen, who.name, [left + 160 * scale, line, width - 290 * scale], look);
    write(pen, String(who.points), [right, line, 120 * scale], { ...look, align: "right" });
    return paintAvatar(pen, who, left + 70 * scale, y - 34 * scale, 68 * scale);
  });
}

/** Broken between words, or else between letters. @param {Pen} pen @param {string} text */
function linesOf(pen, text) {
  pen.font = `700 ${QUOTE.size}px ${token("font-display")}`;
  /** @param {string} line */
  const fits = (line) => pen.measureText(line).width <= RIGHT - LEFT - 80;
  const lines = [""];
  for (const word of text.split(" ")) {
    for (const piece of fits(word) ? [`${word} `] : Array.from(`${word} `)) {
      if (!fits((lines[lines.length - 1] + piece).trim())) lines.push("");
      lines[lines.length - 1] += piece;
    }
  }
  return lines.map((line) => line.trim());
}

/** @param {Pen} pen @param {string[]} lines @param {string} credit @param {number} top */
function drawLie(pen, lines, credit, top) {
  /** @type {(text: string, y: number, size: number, colour: string) => void} */
  const centred = (text, y, size, colour) =>
    write(pen, text, [WIDTH / 2, top + y, RIGHT - LEFT - 80], { size, colour, align: "center" });
  const height = lines.length * QUOTE.line;
  pen.fillStyle = token("paper");
  pen.fillRect(LEFT, top, RIGHT - LEFT, height + QUOTE.around - 30);
  centred(t("The best lie of the night"), 46, 28, "lie-dark");
  lines.forEach((line, nth) => centred(line, 104 + nth * QUOTE.line, QUOTE.size, "ink"));
  centred(credit, height + 118, 28, "ink-soft");
}

/** @param {Pen} pen @param {Night} night @param {number} top */
function drawChart(pen, night, top) {
  const [width, height] = [550, CHART - 170];
  /** @param {number[]} dot */
  const placed = ([x, y]) => [LEFT + 50 + x * width, top + 110 + y * height];
  write(pen, t("Points, game by game"), [LEFT, top + 56, width], { size: 28, colour: "brass" });
  const { lines, up, along } = plot(night);
  const look = { size: 24, colour: "text-soft" };
  for (const { number, y } of up) {
    const [from, to] = [placed([0, y]), placed([1, y])];
    stroke(pen, [from, to], "line", 2);
    write(pen, String(number), [from[0] - 14, from[1] + 3, 44], { ...look, align: "right" });
  }
  for (const { number, x } of along) {
    const [from, to] = [placed([x, 0]), placed([x, 1])];
    stroke(pen, [from, to], "line", 2);
    write(pen, String(number), [to[0], to[1] + 30, 44], { ...look, align: "center" });
  }
  for (const { player, dots, label } of lines.reverse()) {
    const colour = player.character || "onlooker";
    const [x, y] = placed([1.06, label]);
    stroke(pen, dots.map(placed), colour, 6);
    stroke(pen, [placed(dots[dots.length - 1]), [x - 8, y]], colour, 2);
    write(pen, player.name, [x, y + 4, RIGHT - x], { size: 30, colour });
  }
}

/** @param {Pen} pen @param {Night} night @param {number} top */
const drawAwards = (pen, night, top) =>
  awardsOf(night).map(({ medal, title, names, deed }, row) => {
    const [x, y] = [LEFT + 130, top + row * AWARD];
    write(pen, title, [x, y + 20, RIGHT - x], { size: 28, colour: "brass" });
    write(pen, names, [x, y + 60, RIGHT - x], { size: 38 });
    write(pen, deed, [x, y + 94, RIGHT - x], { size: 24, colour: "text-soft", face: "body" });
    return paste(pen, medal, LEFT, y, 110);
  });

/** @param {Night} night @returns {Promise<Blob>} */
export async function drawPicture(night) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const podium = podiumOf(night);
  const lie = night.best_lie && lieOf(night.best_lie);
  const quoted = lie ? linesOf(pen, lie.text) : [];
  const { down, scale } = tableOf(night);
  const tableTop = HEAD + (podium.length ? PODIUM : 0);
  const chartTop = tableTop + down * ROW * scale;
  // One game makes no story: its chart would only repeat the table.
  const hasChart = night.games.length > 1;
  const awardsTop = chartTop + (hasChart ? CHART : ROW / 2);
  const lieTop = awardsTop + night.awards.length * AWARD;
  canvas.height = lieTop + (lie ? quoted.length * QUOTE.line + QUOTE.around : 0) + FOOT;
  const logo = drawFrame(pen, night, canvas.height);
  if (hasChart) drawChart(pen, night, chartTop);
  if (lie) drawLie(pen, quoted, `${lie.names} · ${lie.deed}`, lieTop + 10);
  await Promise.all([
    logo,
    ...drawPodium(pen, podium),
    ...drawStandings(pen, night, tableTop),
    ...drawAwards(pen, night, awardsTop),
  ]);
  return new Promise((resolve) => canvas.toBlob((file) => file && resolve(file)));
}

/** @param {Night} night */
export const savePicture = async (night) => download(await drawPicture(night), FILE_NAME);
