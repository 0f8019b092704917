"""The HTTP API and the chat page. It needs the extra `serve`, and only its command imports it."""
