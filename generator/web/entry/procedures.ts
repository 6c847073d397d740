import { procedures } from "../rollers/play/procedures";

window.rollbookProcedures = procedures;
