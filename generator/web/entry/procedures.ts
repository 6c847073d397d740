import { procedures } from "../play/procedures";

window.rollbookProcedures = procedures;
