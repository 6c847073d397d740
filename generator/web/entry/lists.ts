import "../reading/list/rb-list";
