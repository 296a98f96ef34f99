go-mine = Mis mesas
go-stats = Estadísticas
go-leaderboard = Clasificación
go-settings = Ajustes
go-help = Ayuda
go-back = Volver
unknown-server = Un servidor en el que ya no estoy

refused-not-manager = Necesitas el permiso «Gestionar servidor» para elegir el idioma del servidor. El tuyo se cambia en `/games ajustes`.
refused-export-under-way = Tu archivo está en camino. ¡Un momento!
refused-export-forbidden = Aquí no puedo enviar archivos. Usa `/games exportar` en un MD conmigo.

## Help

help-title = ### 🪰 Fine Mouche
help-how = Elige un juego e invita a tus amigos o agrega bots. Se aprende jugando.
help-dm = Juega aquí contra bots, a tu ritmo. Para jugar con amigos, abre una mesa en un servidor.
help-players = { $least }-{ $most } jugadores
help-play = Jugar a { $short }
help-rules = Reglas de { $short }
help-relaxed = 🛋️ ¿Horarios distintos? Elige el ritmo **sin prisa**: un día por jugada, por MD.
help-commands = Comandos
help-evening = Para grupos grandes: { $night }
help-together = Con tus amigos
help-yours = Para ti
help-managers = Para administradores
help-night = noche de juegos
help-setup = canales, hora
help-panel = mensaje para fijar
help-server = cifras semanales
help-mine = tus mesas
help-tables = busca un asiento
help-replay = partidas pasadas
help-stats = tus victorias
help-leaderboard = los mejores
help-settings = MD, idioma…
help-language = de las nuevas mesas
help-export = recibe tus datos
help-forget = borra tus datos

## Tables

mine-title = ## 🪑 Tus mesas
mine-none = Ahora mismo no estás en ninguna partida. Pulsa **Ayuda** para ver a qué puedes jugar.
mine-waiting =
    { $count ->
        [0] Nadie espera tu jugada.
        [one] Te espera **una mesa**.
       *[other] Te esperan **{ $count } mesas**.
    }
mine-yours = 👉 **Te toca**
mine-paused = ⏸️ En pausa. Cierra { $closes } si nadie la reanuda.
mine-away = 💤 Un bot juega por ti.
mine-host = 🚪 Sin empezar: { $taken } de { $most } asientos ocupados. Eres el anfitrión.
mine-lobby = 🚪 Sin empezar: { $taken } de { $most } asientos ocupados.
mine-playing =
    { $count ->
        [0] 🏁 Acaba de terminar.
        [one] ⏳ Le toca a { $name }
       *[other] ⏳ Faltan { $count } por jugar.
    }
mine-unreadable = Ya no puedo leer esta partida.
mine-refresh = Actualizar

## Stats

stats-title = ## 📊 { $name }
stats-everywhere = En todos tus servidores y MD
stats-here = Partidas jugadas en { $server }
stats-elsewhere = Para ver también tus otras partidas, escríbeme { $stats } por MD.
stats-none = Aún no hay partidas terminadas. Prueba { $start }.
stats-none-here = Aún no hay partidas terminadas en este servidor. Prueba { $start }.
stats-wins =
    🏅 { $won ->
        [one] **1 victoria**
       *[other] **{ $won } victorias**
    } en { $played ->
        [one] 1 partida
       *[other] { $played } partidas
    } ({ $percent }%)
stats-rating = 📈 Puntuación **{ $rating }** ({ $change }) · n.º { $rank } de { $size }
stats-streak = 🔥 { $streak } victorias seguidas · récord: { $best }
stats-best-streak = ⭐ Mejor racha: { $best } victorias
stats-unrated =
    { $count ->
        [one] Una de estas partidas no puntuó: jugó un bot o no ganó nadie.
       *[other] { $count } de estas partidas no puntuaron: jugó un bot o no ganó nadie.
    }

## Settings

settings-title = ### ⚙️ Tus ajustes
settings-dms-closed = 📪 Mi último MD no te llegó. Permite los MD del servidor en tus ajustes de privacidad, y luego:
settings-retry = Probar mis MD otra vez
settings-games = Jugadas automáticas
set-dms = 📬 Mensajes directos (MD)
    .note = Te envío lo que solo tú puedes ver y te aviso cuando te toca. Sin MD, te menciono en el canal.
dms-on = Con MD
dms-off = Sin MD
set-language = 🌐 Idioma
    .note = Para las pantallas que solo ves tú. Auto usa el idioma de tu Discord.
language-auto = Auto
set-text_mode = 🔤 Modo texto
    .note = Palabras en vez de imágenes, para un lector de pantalla o una conexión lenta.
text_mode-off = Imágenes
text_mode-on = Solo texto
server = Idioma de las nuevas mesas
    .note = El anfitrión puede elegir otro para su mesa. Las mesas abiertas conservan el suyo.
language-host = El del anfitrión

## Personal data

export-gathering = 📦 Reuniendo tus datos…
export-done =
    { $count ->
        [0] 📭 No guardo ningún dato sobre ti, así que no hay nada que enviar.
        [one] 📦 Estos son todos los datos que guardo sobre ti. Incluyen tu mano en las partidas sin terminar, así que cuidado al compartirlos. { $forget } los borra.
       *[other] 📦 Estos son todos los datos que guardo sobre ti, en { $count } archivos. Incluyen tu mano en las partidas sin terminar, así que cuidado al compartirlos. { $forget } los borra.
    }
forget-ask = ## ¿Borrar todos tus datos?
forget-tables =
    { $count ->
        [one] - **Sales de tu mesa abierta** y no podrás recuperar el asiento.
       *[other] - **Sales de tus { $count } mesas abiertas** y no podrás recuperar los asientos.
    }
forget-what =
    - Tu ID, nombre, ajustes, estadísticas y puntuaciones **se borran** al instante en todos los servidores. También tus casos del día y tu racha.
    - Desaparecen de mi disco y de mis respaldos en ocho días como máximo.
    - Los demás conservan sus partidas, donde pasas a ser «{ forgotten }».
    - Los mensajes ya publicados siguen en Discord.
forget-final = No se puede deshacer. Si quieres una copia, usa antes { $export }.
forget-confirm = Olvídame
forget-cancel = Conservar todo
forget-cancelled = No se borró nada.
forget-under-way = 🧽 Borrando…
forget-done = 👋 Hecho: ya te olvidé. Puedes volver a jugar cuando quieras, empezando de cero.
