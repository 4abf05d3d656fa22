"""Study: side questions as a tree of branched chats, each of which hands one takeaway back."""
