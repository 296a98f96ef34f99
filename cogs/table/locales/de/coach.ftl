button-hint = Tipp
button-tips-off = Hilfen aus
button-tips-on = Hilfen an
coach-hint = 💡 Ein Profi würde { $move }: { $why }.
refused-hint-in-company = Tipps gibt es nur, wenn du allein gegen Computer spielst.
refused-hint-not-asked = Du hast gerade nichts zu entscheiden.
