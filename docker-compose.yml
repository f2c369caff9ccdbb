# PostgreSQL, a command node for writes (port 8080) and a query node for reads (port 8081). It needs two secrets:
#
#   printf 'POSTGRES_PASSWORD=%s\nLEDGER_ADMIN_KEY=%s\n' "$(openssl rand -hex 24)" "$(openssl rand -hex 24)" > .env
#   docker compose up --build

x-settings: &settings
  SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/ledger
  SPRING_DATASOURCE_USERNAME: ledger
  SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
  LEDGER_ADMIN_KEY: ${LEDGER_ADMIN_KEY:?put a key of 24 or more characters in .env}
  LEDGER_CORS_ORIGINS: ${LEDGER_CORS_ORIGINS:-}

x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 45s
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    command: postgres -c shared_buffers=512MB -c max_wal_size=4GB -c wal_buffers=16MB -c jit=off
    restart: unless-stopped
    stop_grace_period: 2m
    shm_size: 256m
    environment:
      POSTGRES_DB: ledger
      POSTGRES_USER: ledger
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - ledger-data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's temporary first server does not listen on.
      test: pg_isready --host=127.0.0.1 --username=ledger
      interval: 2s
      retries: 150

  command:
    <<: *node
    environment:
      <<: *settings
      LEDGER_ROLES: command
    ports:
      - 127.0.0.1:8080:8080

  query:
    <<: *node
    environment:
      <<: *settings
      LEDGER_ROLES: query
    ports:
      - 127.0.0.1:8081:8080

volumes:
  ledger-data:
