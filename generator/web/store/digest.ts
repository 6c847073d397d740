import { hash } from "../engine/hash";

/** A few characters that change when the text does. */
export const digest = (text: string) => hash(text).toString(36);
