"""Roll tables that are printed in a chapter. They stay there as they are, and become tables too."""
