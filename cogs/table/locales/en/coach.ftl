button-hint = Hint
button-tips-off = No more tips
button-tips-on = Show tips
# $move is what the coach advises, and $why the reason. Each game words both.
coach-hint = 💡 The expert would { $move }: { $why }.
refused-hint-in-company = Hints are only for someone playing alone against computers.
refused-hint-not-asked = There is nothing for you to decide just now.
