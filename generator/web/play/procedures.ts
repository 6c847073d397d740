// All that loads only where there is a procedure or a saved card, on a page or in an embed.
import { runProcedure } from "../engine/procedures";
import type { Procedures } from "../rollers/host";
import { CardTableRoller } from "./card-table";
import { startFlags } from "./flags";
import { ItemPicker } from "./item-picker";
import { CardPicker } from "./picker";
import { ProcedureRoller, startProcedure } from "./procedure";

export const procedures: Procedures = {
  runProcedure,
  starts: { "rb-procedure": startProcedure, "rb-flags": startFlags },
  CardTableRoller,
  picker: (host, input, form) =>
    input.among ? new ItemPicker(host, input, form) : new CardPicker(host, input),
  receive: (roller, link) => roller instanceof ProcedureRoller && roller.receive(link),
};
