button-hint = Conseil
button-tips-off = Sans astuces
button-tips-on = Voir les astuces
coach-hint = 💡 L’expert { $move } : { $why }.
refused-hint-in-company = Les conseils sont réservés aux parties en solo contre des ordinateurs.
refused-hint-not-asked = Vous n’avez rien à décider pour l’instant.
