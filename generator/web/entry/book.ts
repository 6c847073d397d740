import "../reading/rb-book";
