## Any motive, room and weapon must read well together: each is a whole clause.

confession-abricot = Er hat meine Suppe gesalzen, ohne sie zu kosten.
    .parting = Rache serviert man kalt, aber ich konnte nicht warten.
confession-fuchsia = Er hat bei meinem hohen C gehustet.
    .parting = Danke, danke. Eine Zugabe gibt es nicht.
confession-turquoise = Er wusste, dass ich den Atlantik per Schiff überquert hatte.
    .parting = Ohne den Nebel wäre ich längst in Lissabon.
confession-cacao = Er hatte die Quittungen für all meine Urteile aufgehoben.
    .parting = Nach eingehender Beratung spreche ich mich frei.

confession-wine_cellar = Ich bat ihn auf eine letzte Flasche in den Weinkeller
confession-theatre = Ich wartete im Theater auf mein Stichwort
confession-observatory = Ich versprach ihm in der Sternwarte den Himmel

confession-mallet = und der Holzhammer traf den Nagel auf den Kopf
confession-shears = und die Schere kürzte den Abend ab
