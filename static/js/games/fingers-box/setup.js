import { html } from "../../shared/html.js";
import { LengthChoice } from "../fingers/length.js";

/** @param {import("../../shared/types").SetupProps} props */
export const Setup = (props) =>
  html`<div class="stack"><${LengthChoice} ...${props} hasBots=${false} /></div>`;
