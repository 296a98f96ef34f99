button-hint = Hint
button-tips-off = No more tips
button-tips-on = Show tips
coach-hint = 💡 The expert would { $move }: { $why }.
refused-hint-in-company = Hints are for games against computers alone.
refused-hint-not-asked = There is nothing for you to decide just now.
