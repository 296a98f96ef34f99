name: fine-mouche

services:
  bot:
    build: .
    # Compose reads these from the environment or from .env. An empty one keeps its default.
    # DATABASE_PATH and BACKUP_FOLDER are left out, so that the games always stay in the volume,
    # and their backups in /data/backups.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?copy .env.example to .env and fill it in}
      PAUSE_SCALE: ${PAUSE_SCALE:-}
      REQUESTS_PER_SECOND: ${REQUESTS_PER_SECOND:-}
      MAX_LIVE_TABLES: ${MAX_LIVE_TABLES:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      TIME_ZONE: ${TIME_ZONE:-}
    volumes:
      - games:/data
      # To keep the backups on another disk, mount a folder that user 10001 owns:
      # - /mnt/other/fine-mouche:/data/backups
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  games:
