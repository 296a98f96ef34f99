posted-by = Publicado por { $name }
refused-may-not-post = No puedes escribir en este canal, así que no puedo publicar aquí por ti.
refused-just-posted = Eso se acaba de publicar aquí.
