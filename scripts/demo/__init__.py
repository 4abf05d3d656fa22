"""A throwaway Hermes with invented chats, repositories, approvals and pins. It needs no key and no network."""
