human: {name: human, text: "Found everywhere, in every trade."}
hobgoblin: {name: hobgoblin, text: "Hard to kill, hard to frighten and hard to like."}
half-hobgoblin: {name: half-hobgoblin, text: "Stronger than either parent’s people, and welcome among neither."}
kenku: {name: kenku, text: "Crow-folk: light, quick and watchful."}
