import { offer } from "../embed/parts";
import css from "../embed/procedures.shadow.css";
import { procedures } from "../play/procedures";

offer("procedures", { procedures, css });
