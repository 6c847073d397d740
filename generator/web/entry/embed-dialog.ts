import { openDialog } from "../embed/dialog";
import { offer } from "../embed/parts";

offer("dialog", openDialog);
