accuses-in-secret = { $name } acusa en secreto, falla y queda fuera.
option-rules = Reglas
rules-standard = Estándar
    .note = Como en casi todas las ediciones
rules-original = Originales
    .note = Sin pasadizos secretos, sugerir no mueve peones y las acusaciones fallidas son secretas
