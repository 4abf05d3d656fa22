"""A throwaway Hermes with invented chats, repositories, approvals and pins."""
