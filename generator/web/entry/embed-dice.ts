import css from "../embed/dice.shadow.css";
import { offer } from "../embed/parts";
import { startInline } from "../rollers/inline";

offer("dice", { start: startInline, css });
