import "../reading/rb-card";
import "../reading/rb-pin";
