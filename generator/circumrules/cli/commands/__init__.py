"""One module for each command. Each names it `command`, and imports the library only when it runs."""
