import type * as Kit from "../../shared/types";
import type * as Told from "./told";

export type * from "./told";
export type View = Told.View & Partial<Told.Secrets>;
export type TalesTable = Kit.Table<View, Told.Lines>;
/** `beat` is how far the reveal of an answer has got. */
export type Turn = Kit.Turn<View, Told.Lines> & { beat: number };
