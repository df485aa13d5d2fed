"""One module for each kind of result, named for the kind: its `documents(result, edition)`."""
