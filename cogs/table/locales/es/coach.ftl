button-hint = Consejo
button-tips-off = Quitar guía
button-tips-on = Mostrar guía
# $move is in the conditional.
coach-hint = 💡 El experto { $move }: { $why }.
refused-hint-in-company = Los consejos son solo para quien juega a solas contra bots.
refused-hint-not-asked = Ahora mismo no tienes nada que decidir.
