import "../reading/rb-card";
import "../reading/rb-pin";
import "../reading/rb-log";
import "../reading/rb-load";
import "../reading/rb-story";
import "../reading/page-tools";
import "../reading/peek";
