import "../look/colours";
import "../look/menu";
