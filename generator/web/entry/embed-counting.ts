import { offer } from "../embed/parts";
import { counting } from "../engine/counting";

offer("counting", counting);
