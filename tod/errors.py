"""The one error that users are meant to see."""


class TodError(Exception):
    """A mistake that the user can fix. Its message names the cause and the fix."""
