# Put DOMAIN=chess.example.org in a file .env beside this one, and run: docker compose up --detach
# Any TRIAGONAL_ variable can go in that file too. For PostgreSQL, add
# COMPOSE_PROFILES=postgres and a POSTGRES_PASSWORD of your own.
name: triagonal

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  triagonal:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    env_file:
      - path: .env
        required: false
    environment:
      TRIAGONAL_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=chess.example.org in deploy/.env}
      # No port is published, so only Caddy can connect.
      TRIAGONAL_TRUST_PROXY: "true"
      DATABASE_URL: ${POSTGRES_PASSWORD:+postgres://triagonal@postgres/triagonal}
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: [club:/data]
    tmpfs: [/tmp]
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: triagonal:5125
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    <<: *service
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: triagonal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      # Over TCP, since the first start runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=triagonal]
      interval: 5s
      retries: 20
    volumes: [postgres:/var/lib/postgresql/data]

volumes:
  club:
  certificates:
  postgres:
