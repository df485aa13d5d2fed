# The sign of a patrol’s coming, fit for any monsters; {n} is their number.
flames: Every flame leans away from the way {n:it is|they are} coming.
clapper: A watchman’s clapper knocks, nearer each time.
