"""Activity: who waits right now, what broke, and what finished. It has rows on Today, and no tab."""
