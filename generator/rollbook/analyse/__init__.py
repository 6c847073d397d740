"""Works out what follows from the books: odds, where entries are found, backlinks and mistakes."""
