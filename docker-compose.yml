# PostgreSQL, a command node for writes (port 8080) and a query node for reads (port 8081). It needs two secrets:
#
#   printf 'POSTGRES_PASSWORD=%s\nLEDGER_ADMIN_KEY=%s\n' "$(openssl rand -hex 24)" "$(openssl rand -hex 24)" > .env
#   docker compose up --build
#
# The profile "cluster" is a second ledger with two of everything, on port 8090: see docs/operations.md.

# The databases are on the containers' private network and have no certificates, so their URLs turn TLS off.
x-settings: &settings
  SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/ledger?sslmode=disable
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

x-postgres-settings: &postgres-settings
  POSTGRES_DB: ledger
  POSTGRES_USER: ledger
  POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
  POSTGRES_INITDB_ARGS: --data-checksums

x-postgres: &postgres
  image: postgres:17
  command: postgres -c shared_buffers=512MB -c max_wal_size=4GB -c wal_buffers=16MB -c wal_keep_size=1GB -c jit=off
  restart: unless-stopped
  stop_grace_period: 2m
  shm_size: 256m
  environment: *postgres-settings
  healthcheck:
    # Over TCP, which the image's temporary first server does not listen on.
    test: pg_isready --host=127.0.0.1 --username=ledger
    interval: 2s
    retries: 150

x-cluster: &cluster
  profiles: [cluster]
  networks: [cluster]
  restart: unless-stopped

x-cluster-settings: &cluster-settings
  <<: *settings
  SPRING_DATASOURCE_URL: jdbc:postgresql://main-1:5432,main-2:5432/ledger?sslmode=disable
  SPRING_KAFKA_BOOTSTRAP_SERVERS: kafka:9092
  LEDGER_DRAIN_DELAY: 3s

x-command-node: &command-node
  <<: *node
  profiles: [cluster]
  environment:
    <<: *cluster-settings
    LEDGER_ROLES: command
    LEDGER_KAFKA_USAGE_TOPIC: usage
  networks:
    cluster:
      aliases: [command]
  depends_on:
    main-2:
      condition: service_healthy
    kafka:
      condition: service_started

x-query-node: &query-node
  <<: *node
  profiles: [cluster]
  environment:
    <<: *cluster-settings
    LEDGER_ROLES: query
    LEDGER_QUERY_DATASOURCE_URL: jdbc:postgresql://query-database:5432/ledger?sslmode=disable
    LEDGER_QUERY_REPLICA_URL: jdbc:postgresql://query-replica:5432/ledger?sslmode=disable
    LEDGER_KAFKA_ENTRIES_TOPIC: entries
  networks:
    cluster:
      aliases: [query]
  depends_on:
    main-2:
      condition: service_healthy
    query-replica:
      condition: service_healthy
    kafka:
      condition: service_started

services:
  postgres:
    <<: *postgres
    volumes:
      - ledger-data:/var/lib/postgresql/data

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

  main-1:
    <<: [*postgres, *cluster]
    # After a failover it must not come back by itself as a second primary.
    restart: "no"
    environment:
      <<: *postgres-settings
      SYNCHRONOUS_STANDBY: follower
    volumes:
      - main-1:/var/lib/postgresql/data
      - ./deploy/postgres/lead.sh:/docker-entrypoint-initdb.d/lead.sh:ro

  main-2:
    <<: [*postgres, *cluster]
    entrypoint: /follow.sh
    environment:
      <<: *postgres-settings
      PRIMARY: main-1
    volumes:
      - main-2:/var/lib/postgresql/data
      - ./deploy/postgres/follow.sh:/follow.sh:ro
    depends_on:
      main-1:
        condition: service_healthy

  query-database:
    <<: [*postgres, *cluster]
    volumes:
      - query-database:/var/lib/postgresql/data
      - ./deploy/postgres/lead.sh:/docker-entrypoint-initdb.d/lead.sh:ro

  query-replica:
    <<: [*postgres, *cluster]
    entrypoint: /follow.sh
    environment:
      <<: *postgres-settings
      PRIMARY: query-database
    volumes:
      - query-replica:/var/lib/postgresql/data
      - ./deploy/postgres/follow.sh:/follow.sh:ro
    depends_on:
      query-database:
        condition: service_healthy

  command-1: *command-node
  command-2: *command-node
  query-1: *query-node
  query-2: *query-node

  haproxy:
    <<: *cluster
    image: haproxy:2.8
    environment:
      LEDGER_BIND: 0.0.0.0:8080
    volumes:
      - ./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    ports:
      - 127.0.0.1:8090:8080
    depends_on: [command-1, command-2, query-1, query-2]

  kafka:
    <<: *cluster
    image: apache/kafka:4.0.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes:
      - kafka:/var/lib/kafka/data

  prometheus:
    <<: *cluster
    image: prom/prometheus:v3.5.0
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    secrets: [ledger_metrics_key]
    ports:
      - 127.0.0.1:9090:9090

networks:
  cluster:

secrets:
  ledger_metrics_key:
    file: ./metrics.key

volumes:
  ledger-data:
  main-1:
  main-2:
  query-database:
  query-replica:
  kafka:
  prometheus:
