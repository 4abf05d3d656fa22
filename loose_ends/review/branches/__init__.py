"""Works out a card's branch, its base, and which commits are its own."""
