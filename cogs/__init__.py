"""All that knows Discord: commands, screens, pictures, translations and delivery."""
