"""Exact deduction: counts the deals that agree with what one seat has seen."""
