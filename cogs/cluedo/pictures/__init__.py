"""The board picture: a manor painted once from its plan, and the tokens set on it each move."""
