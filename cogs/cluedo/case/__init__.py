"""The daily case: its screens, and the answers to its command and controls."""
