"""A throwaway Hermes with invented chats, repositories and approvals. It needs no key and no network."""
