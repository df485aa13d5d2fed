# One piece, of any value.
kokoshnik: a pearl-sewn kokoshnik
dove-earrings: a pair of dove-shaped earrings
