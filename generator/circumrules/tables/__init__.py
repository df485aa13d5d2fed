"""Tables: the built-in ones and a referee's files, printed, rolled on and exported."""
