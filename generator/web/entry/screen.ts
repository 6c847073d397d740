import "../reading/screen/rb-screen";
