# Two servers behind nginx. docs/containers.md says what to put in .env and tls/.
name: eastwind

x-server: &server
  build: ..
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    EASTWIND_DB: postgresql://eastwind:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/eastwind
    EASTWIND_BUS: redis://redis:6379
    EASTWIND_PUBLIC_URL: ${EASTWIND_PUBLIC_URL:?set it in deploy/.env}
    EASTWIND_LOG: json
    FORWARDED_ALLOW_IPS: &proxy-address 172.29.87.10
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  # nginx.conf has these two addresses. It would look a name up only once, as it starts.
  eastwind-1:
    <<: *server
    networks:
      default: { ipv4_address: 172.29.87.11 }

  eastwind-2:
    <<: *server
    networks:
      default: { ipv4_address: 172.29.87.12 }

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    # The image's own signal would wait for every player to leave.
    stop_signal: SIGTERM
    ports: ["${HTTPS_PORT:-443}:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    networks:
      default: { ipv4_address: *proxy-address }
    depends_on:
      eastwind-1: { condition: service_healthy }
      eastwind-2: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: eastwind
      POSTGRES_DB: eastwind
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that first sets the database up has only a Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=eastwind]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # The bus carries nothing that cannot be read again from the database.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          ip_range: 172.29.87.128/25 # Clear of the fixed addresses.

volumes:
  games:
