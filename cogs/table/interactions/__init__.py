"""Where presses, forms and slash commands arrive, and are answered."""
