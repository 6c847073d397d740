import { mount } from "../embed/mount";
import { offer } from "../embed/parts";

offer("table", mount);
