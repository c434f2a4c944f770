export { LengthChoice as Setup } from "../fingers/length.js";
