import css from "../embed/options.shadow.css";
import { offer } from "../embed/parts";
import { showInForce } from "../rollers/in-force";

offer("options", { showInForce, css });
