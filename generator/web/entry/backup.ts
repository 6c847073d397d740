import "../reading/backup/rb-backup";
