"""Each source's last listing, kept for every door until what it rests on changes."""
