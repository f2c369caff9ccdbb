# PostgreSQL, a command node for writes (port 8080) and a query node for reads (port 8081). It needs two secrets:
#
#   printf 'POSTGRES_PASSWORD=%s\nLEDGER_ADMIN_KEY=%s\n' "$(openssl rand -hex 24)" "$(openssl rand -hex 24)" > .env
#   docker compose up --build
#
# The profile "cluster" is a second ledger that fails over by itself, on port 8090: see docs/operations.md.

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
  # The image insists on a password for its superuser, which lead.sh then takes away.
  POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
  LEDGER_DATABASE_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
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

x-etcd: &etcd
  <<: *cluster
  build:
    context: deploy
    dockerfile: patroni/Dockerfile
  entrypoint: [etcd]
  # It asks for no password, so only the database's members are on its network.
  networks: [etcd]

x-etcd-settings: &etcd-settings
  ETCD_DATA_DIR: /data
  # See deploy/patroni/patroni.yml.
  ETCD_ENABLE_V2: "true"
  ETCD_LISTEN_CLIENT_URLS: http://0.0.0.0:2379
  ETCD_LISTEN_PEER_URLS: http://0.0.0.0:2380
  ETCD_INITIAL_CLUSTER: etcd-1=http://etcd-1:2380,etcd-2=http://etcd-2:2380,etcd-3=http://etcd-3:2380

x-patroni: &patroni
  <<: *cluster
  build:
    context: deploy
    dockerfile: patroni/Dockerfile
  # Reaps the processes that PostgreSQL leaves to it.
  init: true
  networks: [cluster, etcd]
  stop_grace_period: 2m
  shm_size: 256m
  depends_on: [etcd-1, etcd-2, etcd-3]
  healthcheck:
    test: pg_isready --host=127.0.0.1
    interval: 2s
    retries: 150

# Compose would require a variable that is marked with ":?" in every profile, so the image checks for this password.
x-patroni-settings: &patroni-settings
  PATRONI_ETCD_HOSTS: etcd-1:2379,etcd-2:2379,etcd-3:2379
  PATRONI_SUPERUSER_PASSWORD: ${CLUSTER_PASSWORD:-}
  PATRONI_REPLICATION_PASSWORD: ${CLUSTER_PASSWORD:-}
  PATRONI_RESTAPI_USERNAME: patroni
  PATRONI_RESTAPI_PASSWORD: ${CLUSTER_PASSWORD:-}
  LEDGER_DATABASE_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}

x-cluster-settings: &cluster-settings
  <<: *settings
  SPRING_DATASOURCE_URL: jdbc:postgresql://main-1:5432,main-2:5432,main-3:5432/ledger?sslmode=disable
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
    main-1:
      condition: service_healthy
    main-2:
      condition: service_healthy
    main-3:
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
    main-1:
      condition: service_healthy
    main-2:
      condition: service_healthy
    main-3:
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
      - ./deploy/postgres/lead.sh:/docker-entrypoint-initdb.d/lead.sh:ro
      - ./deploy/postgres/ledger.sql:/docker-entrypoint-initdb.d/ledger.sql:ro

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

  etcd-1:
    <<: *etcd
    environment:
      <<: *etcd-settings
      ETCD_NAME: etcd-1
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd-1:2379
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd-1:2380
    volumes:
      - etcd-1:/data

  etcd-2:
    <<: *etcd
    environment:
      <<: *etcd-settings
      ETCD_NAME: etcd-2
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd-2:2379
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd-2:2380
    volumes:
      - etcd-2:/data

  etcd-3:
    <<: *etcd
    environment:
      <<: *etcd-settings
      ETCD_NAME: etcd-3
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd-3:2379
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd-3:2380
    volumes:
      - etcd-3:/data

  main-1:
    <<: *patroni
    environment:
      <<: *patroni-settings
      PATRONI_NAME: main-1
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: main-1:5432
      PATRONI_RESTAPI_CONNECT_ADDRESS: main-1:8008
    volumes:
      - member-1:/var/lib/postgresql/data
      - backups:/var/lib/pgbackrest

  main-2:
    <<: *patroni
    environment:
      <<: *patroni-settings
      PATRONI_NAME: main-2
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: main-2:5432
      PATRONI_RESTAPI_CONNECT_ADDRESS: main-2:8008
    volumes:
      - member-2:/var/lib/postgresql/data
      - backups:/var/lib/pgbackrest

  main-3:
    <<: *patroni
    environment:
      <<: *patroni-settings
      PATRONI_NAME: main-3
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: main-3:5432
      PATRONI_RESTAPI_CONNECT_ADDRESS: main-3:8008
    volumes:
      - member-3:/var/lib/postgresql/data
      - backups:/var/lib/pgbackrest

  query-database:
    <<: [*postgres, *cluster]
    environment:
      <<: *postgres-settings
      CLUSTER_PASSWORD: ${CLUSTER_PASSWORD:-}
    volumes:
      - query-database:/var/lib/postgresql/data
      - ./deploy/postgres/lead.sh:/docker-entrypoint-initdb.d/lead.sh:ro
      - ./deploy/postgres/ledger.sql:/docker-entrypoint-initdb.d/ledger.sql:ro

  query-replica:
    <<: [*postgres, *cluster]
    entrypoint: /follow.sh
    environment:
      <<: *postgres-settings
      PRIMARY: query-database
      CLUSTER_PASSWORD: ${CLUSTER_PASSWORD:-}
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

  # Tells Prometheus how full the databases' disks are.
  disks:
    <<: *cluster
    image: prom/node-exporter:v1.9.1
    command: --collector.disable-defaults --collector.filesystem --collector.filesystem.mount-points-exclude=^(/|/(dev|etc|proc|sys).*)$$
    volumes:
      - member-1:/disks/main-1:ro
      - member-2:/disks/main-2:ro
      - member-3:/disks/main-3:ro
      - backups:/disks/backups:ro
      - query-database:/disks/query-database:ro
      - query-replica:/disks/query-replica:ro
    # The first container to mount a new volume decides who owns it.
    depends_on: [main-1, main-2, main-3, query-replica]

networks:
  cluster:
  etcd:
    internal: true

secrets:
  ledger_metrics_key:
    file: ./metrics.key

volumes:
  ledger-data:
  etcd-1:
  etcd-2:
  etcd-3:
  member-1:
  member-2:
  member-3:
  backups:
  query-database:
  query-replica:
  kafka:
  prometheus:
