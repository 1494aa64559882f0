# Three nodes behind a proxy, at http://localhost:8080. With a password of letters and digits:
#   PASSWORD=… docker compose -f deploy/compose.yaml up --build
name: playhall

x-node: &node
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_started }
  environment:
    PLAYHALL_DATABASE: postgres://playhall:${PASSWORD:?}@postgres/playhall
    PLAYHALL_NATS: nats://playhall:${PASSWORD}@nats:4222
    PLAYHALL_PUBLIC_URL: http://localhost:8080
    PLAYHALL_TRUSTED_PROXY: 172.28.0.0/24

services:
  one: *node
  two: *node
  three: *node
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment: { POSTGRES_USER: playhall, POSTGRES_PASSWORD: "${PASSWORD}" }
    volumes: [games:/var/lib/postgresql/data]
    healthcheck: { test: pg_isready -h 127.0.0.1 -U playhall, interval: 2s, retries: 30 }
  nats:
    image: nats:2
    restart: unless-stopped
    command: [--user, playhall, --pass, "${PASSWORD}"]
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["8080:8080"]
    configs: [{ source: caddy, target: /etc/caddy/Caddyfile }]

configs:
  caddy:
    content: |
      :8080
      reverse_proxy one:8080 two:8080 three:8080 {
        health_uri /healthz
        health_interval 1s
        lb_try_duration 5s
      }

networks:
  default: { ipam: { config: [{ subnet: 172.28.0.0/24 }] } }

volumes:
  games:
