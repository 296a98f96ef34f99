"""What every picture is made with: fonts, smooth shapes, people's names and small PNGs."""
