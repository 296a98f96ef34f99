menu-talk = Baratiner…
remark = { $name } : *« { $said } »*
claims = À les croire : { $claims }
claimed = { $name } { $flies }

claim = J’en ai { $flies }
taunt-mine = Celle-là est pour moi !
taunt-buzz = Ça bourdonne, par ici…
taunt-bluff = Quelqu’un bluffe !
challenge = { $target }, c’est du bluff !
taunt-mercy = Pitié pour une pauvre mouche

## The same, as each computer would put it

voice-0 =
    .claim = J’en ai { $flies }, si je puis me permettre.
    .taunt-mine = Laissez, je vous en débarrasse.
    .taunt-buzz = Je crois que votre poing a sonné.
voice-1 =
    .claim = J’en ai { $flies }, mon petit. Promis.
    .taunt-mine = Ça ira très bien sur ma cheminée.
    .taunt-buzz = Quelqu’un a sauté une maille.
voice-2 =
    .claim = J’en ai { $flies }. Comptes certifiés.
    .taunt-mine = Je l’ai déjà portée à mon actif.
    .taunt-buzz = Vos chiffres ne tombent pas juste.
voice-3 =
    .claim = Je divulgâche : j’en ai { $flies }.
    .taunt-mine = J’ai lu la fin. Elle me plaît.
    .taunt-buzz = Je vous vois venir de loin.
voice-4 =
    .claim = Hein ? J’en ai { $flies }, je crois.
    .taunt-mine = Réveillez-moi quand elle sera à moi.
    .taunt-buzz = Comment dormir, avec ce bourdonnement ?
voice-5 =
    .claim = J’en ai { $flies }. Ne le répétez pas.
    .taunt-mine = Celle-là reste à la loge.
    .taunt-buzz = Pas d’animaux dans l’immeuble !
voice-6 =
    .claim = En théorie, j’en ai { $flies }.
    .taunt-mine = Elle est à moi. Je peux le démontrer.
    .taunt-buzz = Ça bourdonne en si bémol. Révélateur.
voice-7 =
    .claim = J’en ai { $flies }, sur ma vie !
    .taunt-mine = Cette carte a été écrite pour moi.
    .taunt-buzz = Vous appelez ça jouer la comédie ?
