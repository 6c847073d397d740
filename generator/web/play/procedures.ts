// All that loads only where there is a procedure or a saved card.
import { runProcedure } from "../engine/procedures";
import type { Input } from "../engine/program";
import type { Host } from "../rollers/host";
import type { Roller } from "../rollers/roller";
import { exportFile } from "./file";
import { startFlags } from "./flags";
import { CardPicker } from "./picker";
import { ProcedureRoller, startProcedure } from "./procedure";
import { startSaved } from "./saved";

export const procedures = {
  runProcedure,
  starts: { "rb-procedure": startProcedure, "rb-flags": startFlags, "rb-saved": startSaved },
  picker: (host: Host, input: Input) => new CardPicker(host, input),
  receive: (roller: Roller, packed: string, version: string | null) =>
    roller instanceof ProcedureRoller && roller.receive(packed, version),
  exportFile,
};

export type Procedures = typeof procedures;

declare global {
  interface Window {
    /** Set by `procedures.js`. */
    rollbookProcedures?: Procedures;
  }
}
