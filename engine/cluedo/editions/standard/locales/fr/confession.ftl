## Any motive, room and weapon must read well together.

confession-rose = C’est le seul homme qui m’ait jamais dit non.
    .parting = Vous n’allez pas m’en vouloir pour si peu, trésor ?
confession-moutarde = Il allait révéler que mon tigre était une descente de lit.
    .parting = Dommage : pour une fois que j’ai une histoire vraie !
confession-leblanc = Trente ans de patience, et il léguait tout au chat.
    .parting = Au moins, maintenant, on me remarque.
confession-olive = Il voulait l’avis d’un confrère.
    .parting = Dire que j’allais conclure à une mort naturelle.
confession-pervenche = Il a eu le front de me faire chanter.
    .parting = Appelez donc le juge : il dîne chez moi le jeudi.
confession-violet = Il avait trouvé l’erreur dans l’œuvre de ma vie.
    .parting = En théorie, c’était le crime parfait.

confession-hall = J’ai attendu dans le Hall les douze coups de minuit
confession-lounge = Je l’ai trouvé assoupi au coin du feu, dans le Salon
confession-dining_room = Je l’ai laissé finir son dessert dans la Salle à manger
confession-kitchen = Je l’ai surpris à la Cuisine, le nez dans les confitures
confession-ballroom = Je l’ai attiré dans la Salle de bal pour une dernière valse
confession-conservatory = Je l’ai guetté derrière les palmiers de la Véranda
confession-billiard_room = Je l’ai laissé ajuster son coup dans la Salle de billard
confession-library = Je l’ai suivi dans la Bibliothèque, où il est interdit de crier
confession-study = Je l’ai trouvé dans le Bureau, plongé dans ses papiers

confession-candlestick = et le Chandelier lui a fait voir trente-six chandelles
confession-wrench = et je lui ai serré la vis avec la Clef anglaise
confession-rope = et la Corde s’est chargée du dénouement
confession-lead_pipe = et la Matraque a donné du poids à mes arguments
confession-dagger = et le Poignard a coupé court à la discussion
confession-revolver = et le Revolver a eu le dernier mot
